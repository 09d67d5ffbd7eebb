// The storm of the lesson bullet-ring, in PixiJS or p5.js. The address says which, and how large.

/* global PIXI, p5 */

const query = new URLSearchParams(location.search);
const { peer, count, age, side, scale, x: left, y: top } = JSON.parse(query.get("storm"));
const [width, height] = [innerWidth, innerHeight];
/** The part of the orb that is more than a faint glow. */
const disc = 0.72 * side;
const aim = { spacing: 1.9, speed: 1, lag: 1, fullTurn: 2 * Math.PI };
const [xs, ys] = [new Float32Array(count), new Float32Array(count)];

/** The lesson's rule, less its choices of unit and of rounding. */
function fly({ spacing, speed, lag, fullTurn }) {
  for (let i = 0; i < count; i++) {
    const angle = i * spacing * ((2 * Math.PI) / fullTurn);
    const pace = speed * (1 - (lag * i) / count);
    xs[i] += Math.cos(angle) * pace;
    ys[i] += Math.sin(angle) * pace;
  }
}

/** ParticleContainer is PixiJS's fastest way, and only the positions are sent again. */
async function pixi() {
  const app = new PIXI.Application();
  await app.init({ width, height, preference: "webgl", antialias: false, autoStart: false, background: "white" });
  document.body.append(app.canvas);
  const orb = new Image();
  orb.src = `data:image/svg+xml,${encodeURIComponent(await (await fetch("orb.svg")).text())}`;
  await orb.decode();
  const texels = 2 ** Math.floor(Math.log2(2 * side));
  const picture = Object.assign(document.createElement("canvas"), { width: texels, height: texels });
  picture.getContext("2d").drawImage(orb, 0, 0, texels, texels);
  const texture = PIXI.Texture.from(picture);
  const look = { texture, anchorX: 0.5, anchorY: 0.5, scaleX: side / texels, scaleY: side / texels };
  const tint = (share) => [1 - 0.08 * share, 0.74 - 0.54 * share, 0.2 + 0.52 * share];
  const particles = Array.from(xs, (_, i) => new PIXI.Particle({ ...look, tint: tint(i / count) }));
  const container = new PIXI.ParticleContainer({ texture, dynamicProperties: { position: true } });
  particles.forEach((particle) => container.addParticle(particle));
  app.stage.addChild(container);
  return () => {
    for (let i = 0; i < count; i++) {
      particles[i].x = left + xs[i] * scale;
      particles[i].y = top - ys[i] * scale;
    }
    app.render();
  };
}

/** p5.js gets plain discs of one colour, since a tint for each would slow it a great deal. */
function sketch(renderer, drawBullets) {
  p5.disableFriendlyErrors = true;
  return new Promise((resolve) => {
    new p5((p) => {
      p.setup = () => {
        const canvas = document.createElement("canvas");
        // With no GPU, a 2D canvas is faster in memory than through a software one.
        if (renderer === "P2D") canvas.getContext("2d", { willReadFrequently: true });
        p.createCanvas(width, height, p[renderer], canvas);
        p.noLoop();
        // p5.js draws once by itself after this, and refuses to redraw until then.
        p.draw = () => {
          p.draw = () => {
            p.background("white");
            drawBullets(p);
          };
          resolve(() => p.redraw());
        };
      };
    });
  });
}

function circles(p) {
  p.noStroke();
  p.fill("deeppink");
  for (let i = 0; i < count; i++) p.circle(left + xs[i] * scale, top - ys[i] * scale, disc);
}

function points(p) {
  p.translate(-width / 2, -height / 2);
  p.stroke("deeppink");
  p.strokeWeight(disc);
  p.beginShape(p.POINTS);
  for (let i = 0; i < count; i++) p.vertex(left + xs[i] * scale, top - ys[i] * scale);
  p.endShape();
}

const draw = await { pixi, circles: () => sketch("P2D", circles), points: () => sketch("WEBGL", points) }[peer]();
fly({ ...aim, speed: aim.speed * age });

let drawnAt;
requestAnimationFrame(async function frame() {
  requestAnimationFrame(frame);
  if (drawnAt === performance.now()) return;
  if (drawnAt !== undefined) fly(aim);
  drawnAt = self.meter.freeze();
  await draw();
});

self.timeRule = () => {
  const start = self.meter.realNow();
  fly(aim);
  return self.meter.realNow() - start;
};
