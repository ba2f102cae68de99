// Applies the chosen theme before the first paint. Without a choice, the system's holds.
try {
  const theme = JSON.parse(localStorage.getItem("theme"));
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, so no choice was kept.
}
