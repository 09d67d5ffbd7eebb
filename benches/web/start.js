// From the navigation to the first finished frame.

import { eventually } from "../../tests/web/support.js";
import { hostWithPeers, median, meteredProfile, openDrawn, table } from "./measure.js";

const VISITS = 3;

/** The gallery's first frame lacks its pictures, which take several more. */
const lastFrameOnceQuiet = () => self.meter.realNow() - self.meter.lastFrame > 500 && self.meter.lastFrame;

export async function start(t) {
  const { address, peerAddress } = await hostWithPeers(t);
  const sketch = { count: 10, age: 100, side: 34, scale: 1, x: 640, y: 360 };
  const pages = [
    ["Sudut, the gallery", address],
    ["Sudut, `#bullet-ring`", `${address}#bullet-ring`],
    ["p5.js, ten circles", peerAddress({ ...sketch, peer: "circles" })],
  ].map(([name, address]) => ({ name, address, first: [], second: [], settled: [] }));
  for (let visit = 0; visit < VISITS; visit++) {
    for (const { address, first, second, settled } of pages) {
      const isGallery = address === pages[0].address;
      const context = await meteredProfile(t);
      for (const times of [first, second]) {
        const { page, firstFrame } = await openDrawn(context, address);
        times.push(firstFrame);
        if (times === first && isGallery) settled.push(await eventually(() => page.evaluate(lastFrameOnceQuiet)));
        await page.close();
      }
      await context.close();
    }
  }
  const rows = pages.map(({ name, first, second, settled }) => [name, ...[first, second, settled].map(median)]);
  table("The first frame, in ms", ["Page", "First visit", "Second visit", "First visit, with every picture"], rows);
}
