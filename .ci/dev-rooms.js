// Under `npm start`, a room server for the site's games runs behind the dev server's own address.

const PATH = "/rooms";

export const devRooms = () => {
  let rooms;
  return {
    name: "dev-rooms",
    apply: (_, { command, isPreview }) => command === "serve" && !isPreview,
    config: () => ({ define: { "import.meta.env.VITE_ROOMS_URL": JSON.stringify(PATH) } }),
    async configureServer({ config, ssrLoadModule }) {
      const { serveSiteRooms } = await ssrLoadModule("/.ci/site-rooms.js");
      rooms = await serveSiteRooms({ port: 0, directory: `${config.cacheDir}/rooms` });
      // Vite sets up its proxy after this hook, and only now is the port known.
      const rewrite = (path) => path.slice(PATH.length);
      config.server.proxy = { [PATH]: { target: rooms.url, ws: true, rewrite } };
    },
    closeBundle: () => rooms?.close(),
  };
};
