// Runs in the viewer's frame, before prismarine-viewer's own script, which exports nothing. It gets at the renderer
// through the hook that three.js offers to developer tools.

import { SIDES, shift } from '../../../agent/world/cell.js';
import { RADIUS, WIDTH } from '../../../agent/world/classic.js';
import type { Point } from './camera.js';

export interface Shot {
  eye: Point;
  focus: Point;
  /** Vertical, in degrees. */
  fieldOfView: number;
}

/** What the page leaves on the frame's element, for this script. */
export interface ViewerLink {
  shot(): Shot;
  /** Called while the ground under the whole zone is drawn. */
  onDrawn(): void;
  /** The viewer's position of the middle of the zone's floor. */
  middle: Point;
}

// As much of three.js as is used here.
interface Vector {
  x: number;
  y: number;
  z: number;
  set(...point: Point): void;
}
interface Thing {
  id: number;
  position: Vector;
  rotation: Vector;
  children: Thing[];
  material?: { map?: { version: number } };
}
interface Scene extends Thing {
  background: { set(color: string): void };
  fog: unknown;
  add(thing: Thing): void;
}
interface Lens extends Thing {
  fov: number;
  lookAt(...point: Point): void;
  updateProjectionMatrix(): void;
}
interface Renderer {
  domElement: HTMLCanvasElement;
  render?(scene: Scene, lens: Lens): void;
}
declare const THREE: {
  Fog: new (color: string, near: number, far: number) => unknown;
  BoxGeometry: new (...size: Point) => unknown;
  MeshBasicMaterial: new (look: { color: string }) => unknown;
  Mesh: new (geometry: unknown, material: unknown) => Thing;
};

const SKY = '#cfe3f5';
/** The viewer draws the world in cubes of this size, each placed by its middle. */
const SECTION = 16;
const link = (frameElement as (Element & { link: ViewerLink }) | null)?.link;

function fingerprint({ id, position, rotation, material, children }: Thing): string {
  const motion = [position.x, position.y, position.z, rotation.y].map((part) => part.toFixed(2));
  return [id, motion, material?.map?.version, children.map(fingerprint)].join();
}

function covers({ position, material }: Thing, point: Point): boolean {
  const middle = point.map((part) => (Math.floor(part / SECTION) + 0.5) * SECTION);
  return (
    Boolean(material?.map?.version) && [position.x, position.y, position.z].every((part, axis) => part === middle[axis])
  );
}

/** Adds fog, and the zone's outline, which here can pass behind the players. */
function furnish(scene: Scene, middle: Point): void {
  scene.background.set(SKY);
  scene.fog = new THREE.Fog(SKY, 29, 46);
  const material = new THREE.MeshBasicMaterial({ color: '#ffc94d' });
  const [long, thin] = [WIDTH + 0.2, 0.1];
  for (const [x, , z] of SIDES.filter(([, y]) => y === 0)) {
    const edge = new THREE.Mesh(new THREE.BoxGeometry(x ? thin : long, thin, x ? long : thin), material);
    edge.position.set(...shift(middle, [x, 0, z], (WIDTH + thin) / 2));
    scene.add(edge);
  }
}

/** Makes the renderer look through the page's camera, and rest while nothing changes. */
function direct(renderer: Renderer, { shot, middle, onDrawn }: ViewerLink): void {
  const render = renderer.render!.bind(renderer);
  const corners = [-RADIUS, RADIUS].flatMap((x) => [-RADIUS, RADIUS].map((z) => shift(middle, [x, -0.5, z])));
  let drawn = '';
  renderer.domElement.addEventListener('webglcontextrestored', () => {
    drawn = '';
  });
  renderer.render = (scene, lens) => {
    if (!corners.every((corner) => scene.children.some((thing) => covers(thing, corner)))) return;
    if (!scene.fog) furnish(scene, middle);
    const { eye, focus, fieldOfView } = shot();
    const { width, height } = renderer.domElement;
    const wanted = [eye, fieldOfView, width, height, fingerprint(scene)].join();
    if (wanted === drawn) return;
    drawn = wanted;
    lens.position.set(...eye);
    lens.lookAt(...focus);
    lens.fov = fieldOfView;
    lens.updateProjectionMatrix();
    render(scene, lens);
    onDrawn();
  };
}

/**
 * The viewer starts four workers, and each parses 60 MB of script. One is plenty for a zone: the other three
 * only pass on their share of the sections to draw, since all else is sent to every worker alike.
 */
function shareOneWorker(): void {
  const RealWorker = Worker;
  let only: Worker | undefined;
  function SharedMesher(source: string): Pick<Worker, 'postMessage'> {
    if (only)
      return { postMessage: (message: { type: string }) => message.type === 'dirty' && only!.postMessage(message) };
    only = new RealWorker(source);
    return only;
  }
  Object.assign(window, { Worker: SharedMesher });
}

if (link) {
  const hook = new EventTarget();
  hook.addEventListener('observe', (event) => {
    const observed = (event as CustomEvent<Renderer>).detail;
    if (observed.render) direct(observed, link);
  });
  Object.assign(window, { __THREE_DEVTOOLS__: hook });
  shareOneWorker();
}
