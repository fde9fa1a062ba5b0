// The switch between the light and the dark theme. document.py restores the choice on loading.

export function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  localStorage.theme = dataset.theme;
}

// Follow a switch that is made in another tab.
addEventListener("storage", ({ key, newValue }) => {
  if (key === "theme" && newValue) document.documentElement.dataset.theme = newValue;
});
