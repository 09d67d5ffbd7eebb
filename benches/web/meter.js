// Runs in each page before its own scripts, and times Sudut and its peers in the same way.

(() => {
  const TICK_MS = 1000 / 60;
  const [realNow, realRequest] = [performance.now.bind(performance), requestAnimationFrame];
  /** The page's clock once it is frozen, the context that this frame drew on, and the frames being timed. */
  let clock, drawnOn, job;

  performance.now = () => clock ?? realNow();

  // p5.js clears a 2D canvas with fillRect, so no call that is made for each bullet is slowed.
  for (const [{ prototype }, name] of [
    [WebGL2RenderingContext, "drawArrays"],
    [WebGL2RenderingContext, "drawElements"],
    [WebGL2RenderingContext, "drawArraysInstanced"],
    [WebGL2RenderingContext, "drawElementsInstanced"],
    [CanvasRenderingContext2D, "fillRect"],
  ]) {
    const draw = prototype[name];
    prototype[name] = function (...args) {
      drawnOn = this;
      self.meter.drawCalls++;
      draw.apply(this, args);
    };
  }

  /** Reading a pixel back waits until the whole frame has been drawn. */
  function finish(context) {
    if (context.getImageData) return context.getImageData(0, 0, 1, 1);
    const bound = context.getParameter(context.READ_FRAMEBUFFER_BINDING);
    context.bindFramebuffer(context.READ_FRAMEBUFFER, null);
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    context.bindFramebuffer(context.READ_FRAMEBUFFER, bound);
  }

  function circlePointer([x, y], frame) {
    const [clientX, clientY] = [x + 20 * Math.sin(frame / 8), y + 20 * (1 - Math.cos(frame / 8))];
    document.querySelector("canvas").dispatchEvent(new MouseEvent("mousemove", { clientX, clientY, bubbles: true }));
  }

  async function runFrame(callback, time) {
    const start = realNow();
    drawnOn = undefined;
    if (job?.handle) circlePointer(job.handle, job.times.length);
    await callback(time);
    if (!drawnOn) return;
    const cpu = realNow() - start;
    finish(drawnOn);
    self.meter.lastFrame = realNow();
    self.meter.firstFrame ??= self.meter.lastFrame;
    if (!job) return;
    if (job.times.push({ cpu, whole: realNow() - start }) < job.count) return (clock += job.ticks * TICK_MS);
    job.resolve(job.times);
    job = undefined;
  }

  self.requestAnimationFrame = (callback) => realRequest((time) => runFrame(callback, time));

  self.meter = {
    drawCalls: 0,
    realNow,
    freeze: () => (clock ??= realNow()),
    /** Each frame is `ticks` long on the frozen clock, so a slow one does not make more work for the next. */
    frames: ({ count, ticks = 1, handle }) =>
      new Promise((resolve) => {
        // A page at rest takes no animation frames until it is stirred.
        dispatchEvent(new Event("pointermove"));
        clock += ticks * TICK_MS;
        job = { count, ticks, handle, resolve, times: [] };
      }),
  };
})();
