/**
 * Starts workers from their source text. A worker file's URL survives only some bundlers, and no
 * single-file build; text survives them all.
 */
export function inlineWorker(source: string): () => Worker {
  let url: string | undefined;
  return () => {
    url ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Worker(url);
  };
}
