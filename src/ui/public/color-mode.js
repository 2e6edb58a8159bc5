// Runs before the first paint, so that a dark page never flashes white. It is a file of its own
// because the content security policy allows no inline script.
{
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem('colorMode'));
  } catch {
    // Blocked or corrupt storage: the system's preference decides.
  }
  const dark =
    stored === 'dark' || (stored !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  document.documentElement.classList.toggle('dark', dark);
  if (dark) document.querySelector('meta[name="theme-color"]').content = '#0d1524';
}
