import type { Page } from "@playwright/test";

/** Times every job in the worker, from asking to answer. */
export const timeJobs = (page: Page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: string[]) {
      const start = performance.now();
      this.addEventListener("message", () => performance.measure(message[0] ?? "", { start }), {
        once: true,
      });
      post.call(this, message);
    };
  });

/** The first job, which also starts the worker, and then the others. */
export async function describeJobs(page: Page, name: string) {
  const [first = 0, ...times] = await page.evaluate(
    (job) => performance.getEntriesByName(job).map(({ duration }) => duration),
    name,
  );
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  const [longest, count] = [Math.max(...times), times.length];
  return `${name}: first ${first.toFixed(0)} ms; ${count} more, mean ${mean.toFixed(1)} ms, longest ${longest.toFixed(0)} ms`;
}
