import license from "rollup-plugin-license";
import { defineConfig, type UserConfig } from "tsdown";

/** Builds into `outDir`, with the licences of any code that is bundled there. */
function into(outDir: string, { deps, ...config }: UserConfig): UserConfig {
  return {
    outDir,
    platform: "node",
    target: "node20",
    tsconfig: "tsconfig.json",
    dts: false,
    report: false,
    checks: { pluginTimings: false },
    deps: { onlyBundle: false, ...deps },
    plugins: [license({ thirdParty: { output: `${outDir}/THIRD-PARTY-LICENSES.txt` } })],
    ...config,
  };
}

export default defineConfig([
  // Development dependencies are bundled, since loading them file by file would double the time to import.
  // @opentelemetry/api is pinned low: a copy sees an application's SDK only if that has the same API or a newer one.
  into("dist", {
    entry: ["src/*.ts"],
    format: ["esm", "cjs"],
    dts: { oxc: true },
    shims: true,
    deps: { neverBundle: [/^openclaw\//] },
    inputOptions: {
      resolve: { mainFields: ["module", "main"] },
      // Otherwise a word list of 700 kB is written out again wherever it is used.
      optimization: { inlineConst: false },
    },
    // The one build of ONNX Runtime that Node needs: 15 MB of a package of 145. Its loader looks beside itself.
    copy: ["node_modules/onnxruntime-web/dist/ort-wasm-simd-threaded.{mjs,wasm}"],
  }),
  into("dist/cli", {
    entry: "apps/cli/src/main.ts",
    // `chat` brings its own copy of the SDK, so that it works where none is installed.
    deps: { neverBundle: [/^tidemark(\/|$)/], alwaysBundle: ["@anthropic-ai/sdk"] },
    // Otherwise every command would load a second copy of zod, for schemas of core's that it does not use.
    treeshake: { moduleSideEffects: (id) => !id.includes("packages/core") },
  }),
  into("dist/inspector", {
    entry: "apps/inspector/page/page.tsx",
    tsconfig: "apps/inspector/page/tsconfig.json",
    platform: "browser",
    target: "es2023",
    minify: true,
    copy: ["apps/inspector/page/index.html", "apps/inspector/page/page.css"],
  }),
]);
