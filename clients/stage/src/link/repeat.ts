export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves once the page is about to draw, which a hidden or overloaded page does late or never. */
export function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

/**
 * Does `step` again and again, never two at once, and only while the page is in view. A step that
 * fails is simply tried again. Returns the function that stops it.
 */
export function repeat(
  milliseconds: number,
  step: (stopped: AbortSignal) => Promise<void>,
): () => void {
  const stop = new AbortController();
  void (async () => {
    while (!stop.signal.aborted) {
      await Promise.allSettled([step(stop.signal), delay(milliseconds)]);
      await nextFrame();
    }
  })();
  return () => stop.abort();
}
