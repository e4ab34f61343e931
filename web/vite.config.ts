import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that the game also works behind a proxy that serves it under a path.
  base: "./",
  build: { outDir: "../dist/web", emptyOutDir: true, chunkSizeWarningLimit: 900 },
});
