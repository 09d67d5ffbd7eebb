// From the navigation to the first finished frame.

import { hostWithPeers, median, meteredProfile, openDrawn, table } from "./measure.js";

const VISITS = 3;

export async function start(t) {
  const { address, peerAddress } = await hostWithPeers(t);
  const sketch = { count: 10, age: 100, side: 34, scale: 1, x: 640, y: 360 };
  const pages = [
    ["Sudut, the gallery", address],
    ["Sudut, `#bullet-ring`", `${address}#bullet-ring`],
    ["p5.js, ten circles", peerAddress({ ...sketch, peer: "circles" })],
  ].map(([name, address]) => ({ name, address, first: [], second: [] }));
  for (let visit = 0; visit < VISITS; visit++) {
    for (const { address, first, second } of pages) {
      const context = await meteredProfile(t);
      for (const times of [first, second]) {
        const { page, firstFrame } = await openDrawn(context, address);
        times.push(firstFrame);
        await page.close();
      }
      await context.close();
    }
  }
  const rows = pages.map(({ name, first, second }) => [name, median(first), median(second)]);
  table("The first frame, in ms", ["Page", "First visit", "Second visit"], rows);
}
