import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const offline = VitePWA({
  // The page registers the service worker itself, once the board can be played.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Connect4",
    short_name: "Connect4",
    description: "Play, analyse and learn Connect Four",
    categories: ["games", "education"],
    theme_color: "#1c4596",
    background_color: "#f7f1e5",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-square.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    // The page keeps the book as it downloads it, so it is not listed here.
    maximumFileSizeToCacheInBytes: 32 << 20,
    globPatterns: ["**/*.{html,js,css,wasm,network,svg,png}"],
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    // The first visit goes on offline. An update waits for the user's word, or until the tabs of the
    // old version are closed, because they may still ask for its files.
    clientsClaim: true,
    skipWaiting: false,
    // Either of these would reach into another copy of the site in a folder below this one.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
  },
});

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  plugins: [offline],
  build: {
    modulePreload: { polyfill: false },
    // The `await` in say.ts would otherwise split the first script, and reorder its style sheets.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } },
    },
  },
  // The books and the network are the crates' own, and the catalogue is shared with the terminal.
  server: { fs: { allow: [".", "../../ai/solver", "../../ai/network", "../messages/locales"] } },
  worker: { format: "es" },
});
