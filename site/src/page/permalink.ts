import { type DemoSettings, settingsIn, settingsSuffix } from "@domecek/shared/kit/embedding.ts";

/**
 * Keeps the page's address and its main demo in step, so that a reload, a bookmark and a change
 * of language all keep the demo's state. The element itself never touches a page's URL.
 */
export function followAddress(demo: HTMLElement): void {
  const { theme, ...given } = settingsIn(new URL(location.href));
  if (theme) demo.setAttribute("theme", theme);
  for (const [name, value] of Object.entries(given)) demo.setAttribute(name, value);

  let due: number | undefined;
  demo.addEventListener("domecek-change", (event) => {
    const settings: DemoSettings = event instanceof CustomEvent ? event.detail : {};
    const write = (): void =>
      history.replaceState(null, "", location.pathname + settingsSuffix({ ...settings, theme }));
    // Browsers limit how often the address may change, and a scrubbed trace would pass that.
    clearTimeout(due);
    due = window.setTimeout(write, 200);
  });
}
