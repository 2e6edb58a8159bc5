// Runs before the first paint, so that a dark page never flashes white. It is a file of its own
// because the content security policy allows no inline script.
/* global document, localStorage, matchMedia, MutationObserver */
{
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem('colorMode'));
  } catch {
    // Blocked or corrupt storage: the system's preference decides.
  }
  const dark =
    stored === 'dark' || (stored !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  const root = document.documentElement;
  root.classList.toggle('dark', dark);

  // A phone's address bar takes the page's colour, now and after each change of mode.
  const tintAddressBar = () => {
    const color = root.classList.contains('dark') ? '#0d1524' : '#fbf7f0';
    document.querySelector('meta[name="theme-color"]').content = color;
  };
  tintAddressBar();
  new MutationObserver(tintAddressBar).observe(root, { attributeFilter: ['class'] });
}
