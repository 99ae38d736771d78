/**
 * Whether the browser will discard this page's storage when it quits, as WebKit does in a frame on
 * another site. No API reports that, so this goes by the vendor, which every WebKit browser gives as
 * Apple. A page cannot tell which hosts belong to one site, so any other host counts.
 */
export const isStorageTemporary = (): boolean => {
  if (!navigator.vendor.startsWith("Apple")) return false;
  const { ancestorOrigins, hostname } = location;
  const top = ancestorOrigins.item(ancestorOrigins.length - 1);
  return top !== null && (!URL.canParse(top) || new URL(top).hostname !== hostname);
};
