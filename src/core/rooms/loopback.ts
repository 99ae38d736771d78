/** Whether an address is on the machine itself, as a developer's pages are. */
export const isLoopback = ({ hostname }: { readonly hostname: string }): boolean =>
  /^(127(\.\d+){3}|\[::1\]|([\w-]+\.)*localhost)$/.test(hostname);
