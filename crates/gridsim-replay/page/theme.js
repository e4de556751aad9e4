// Light or dark: as the system has it, until the user chooses. The choice outlasts a reload.

import { recall, remember } from "./dom.js";

const THEME_KEY = "gridsim.theme";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {HTMLElement} button
 * @param {() => void} [changed]
 */
export function keepTheme(button, changed) {
  const { dataset } = document.documentElement;
  const apply = (theme = recall(THEME_KEY)) => {
    dataset.theme = theme ?? (darkScheme.matches ? "dark" : "light");
    changed?.();
  };
  button.addEventListener("click", () => {
    const theme = dataset.theme === "dark" ? "light" : "dark";
    remember(THEME_KEY, theme);
    apply(theme);
  });
  darkScheme.addEventListener("change", () => apply());
  addEventListener("storage", ({ key }) => key === THEME_KEY && apply());
  apply();
}
