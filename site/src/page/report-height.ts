import { DEMO_SIZE } from "@domecek/shared/kit/embedding.ts";

/**
 * Tells the page around an iframe how tall the demo would like to be. The figure never depends on
 * the iframe's present height, so a page that obeys it can't set off endless growth.
 */
export function reportHeight(): void {
  const demo = document.querySelector("domecek-demo");
  if (!demo || parent === window) return;
  let reported = 0;
  const report = (): void => {
    const panel = demo.shadowRoot?.querySelector<HTMLElement>(".panel");
    const isBelow = panel && panel.offsetWidth === demo.offsetWidth;
    const height = DEMO_SIZE.height + (isBelow ? panel.offsetHeight : 0);
    if (height !== reported) parent.postMessage({ type: "domecek-height", height }, "*");
    reported = height;
  };
  new ResizeObserver(report).observe(demo);
  // Closing the panel of a demo that fills its iframe changes no size.
  demo.addEventListener("click", () => requestAnimationFrame(report));
}
