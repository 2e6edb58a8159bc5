import type { StoragePort } from '#machines/ports.ts';

/** Local storage that never throws. What it refuses to keep lives in memory, as long as the page. */
export function createBrowserStorage(): StoragePort {
  const unsaved = new Map<string, unknown>();
  const remove = (key: string): void => {
    unsaved.delete(key);
    try {
      localStorage.removeItem(key);
    } catch {
      // Storage is blocked, so it holds nothing to remove.
    }
  };
  return {
    read: (key): unknown => {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(localStorage.getItem(key) ?? '');
      } catch {
        return undefined;
      }
    },
    write: (key, value) => {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
        return true;
      } catch {
        unsaved.set(key, value);
        return false;
      }
    },
    remove,
    watch: (listener) => {
      const onStorage = ({ key }: StorageEvent): void => {
        if (key === null) unsaved.clear();
        else unsaved.delete(key);
        listener(key);
      };
      addEventListener('storage', onStorage);
      return () => {
        removeEventListener('storage', onStorage);
      };
    },
  };
}
