import type { Rolldown } from "vite";

type Bundle = Rolldown.OutputBundle;

export const chunksOf = (bundle: Bundle) => Object.values(bundle).filter((file) => file.type === "chunk");

/** The chunk that holds a source file, which is named by the end of its path. */
export function chunkOf(bundle: Bundle, source: string) {
  const chunks = chunksOf(bundle);
  const chunk =
    chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith(source)) ??
    chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
  if (!chunk) throw new Error(`No chunk holds ${source}`);
  return chunk;
}

/** The files that must have come before these sources can run. */
export function scriptsFor(bundle: Bundle, ...sources: string[]) {
  const names = new Set(sources.map((source) => chunkOf(bundle, source).fileName));
  for (const name of names)
    for (const next of (bundle[name] as Rolldown.OutputChunk).imports) names.add(next);
  return [...names];
}

export function stylesheetOf(bundle: Bundle) {
  const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith(".css"));
  if (sheet?.type !== "asset") throw new Error("The stylesheet is missing");
  return sheet;
}
