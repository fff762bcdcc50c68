import { useLayoutEffect, useState } from "../lib/ui.js";

/** What follows the # in the address. */
export function useHash() {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, []);
  return hash.slice(1);
}
