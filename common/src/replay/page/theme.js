// Light or dark: as the system has it, until the reader switches.

export function followSystemTheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => document.documentElement.classList.toggle("dark", prefersDark.matches);
  prefersDark.addEventListener("change", follow);
  follow();
}

export function switchTheme() {
  document.documentElement.classList.toggle("dark");
}
