import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any folder.
  base: "./",
  build: { modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
