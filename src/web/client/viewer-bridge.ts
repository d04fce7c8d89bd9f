// Runs in the viewer's frame, before prismarine-viewer's own script, which exports nothing. It gets at the renderer
// through the hook that three.js offers to developer tools.

import { SIDES, shift } from '../../../agent/world/cell.js';
import type { Point } from './zone/camera.js';
import { GOLD, SKY } from './zone/paint.js';

export interface Shot {
  eye: Point;
  focus: Point;
  /** Vertical, in degrees. */
  fieldOfView: number;
}

/** What the page leaves on the frame's element, for this script. */
export interface ViewerLink {
  shot(): Shot;
  /** Called while the ground around the zone's middle is drawn. */
  onDrawn(): void;
  /** The viewer's position of the middle of the zone's floor. */
  middle: Point;
  /** The zone's width, height and depth. */
  size: Point;
}

// As much of three.js as is used here.
interface Vector {
  x: number;
  y: number;
  z: number;
  set(...point: Point): void;
}
interface Object3d {
  id: number;
  position: Vector;
  rotation: Vector;
  children: Object3d[];
  material?: { map?: { version: number } };
}
interface Scene3d extends Object3d {
  background: { set(color: string): void };
  fog?: { near: number; far: number };
  add(object: Object3d): void;
}
interface Camera3d extends Object3d {
  fov: number;
  lookAt(...point: Point): void;
  updateProjectionMatrix(): void;
}
interface Renderer {
  domElement: HTMLCanvasElement;
  render?(scene: Scene3d, camera: Camera3d): void;
}
declare const THREE: {
  Fog: new (color: string) => Scene3d['fog'];
  BoxGeometry: new (...size: Point) => unknown;
  MeshBasicMaterial: new (look: { color: string }) => unknown;
  Mesh: new (geometry: unknown, material: unknown) => Object3d;
};

/** The viewer draws the world in cubes of this size, each placed by its middle. */
const SECTION = 16;
const link = (frameElement as (Element & { link: ViewerLink }) | null)?.link;

function fingerprint({ id, position, rotation, material, children }: Object3d): string {
  const motion = [position.x, position.y, position.z, rotation.y].map((part) => part.toFixed(2));
  return [id, motion, material?.map?.version, children.map(fingerprint)].join();
}

function covers({ position, material }: Object3d, point: Point): boolean {
  const middle = point.map((part) => (Math.floor(part / SECTION) + 0.5) * SECTION);
  return (
    Boolean(material?.map?.version) && [position.x, position.y, position.z].every((part, axis) => part === middle[axis])
  );
}

/** Drawn here, the zone's outline can pass behind the players. */
function addFogAndOutline(scene: Scene3d, middle: Point, [width, , depth]: Point): void {
  scene.background.set(SKY);
  scene.fog = new THREE.Fog(SKY);
  const material = new THREE.MeshBasicMaterial({ color: GOLD });
  const thin = 0.1;
  for (const [x, , z] of SIDES.filter(([, y]) => y === 0)) {
    const edge = new THREE.Mesh(
      new THREE.BoxGeometry(x ? thin : width + 2 * thin, thin, x ? depth + 2 * thin : thin),
      material,
    );
    edge.position.set(...shift(middle, [x, 0, z], ((x ? width : depth) + thin) / 2));
    scene.add(edge);
  }
}

/** Makes the renderer look through the page's camera, and rest while nothing changes. */
function followPage(renderer: Renderer, { shot, middle, size, onDrawn }: ViewerLink): void {
  const render = renderer.render!.bind(renderer);
  const corners = [-5, 5].flatMap((x) => [-5, 5].map((z) => shift(middle, [x, -0.5, z])));
  let drawn = '';
  renderer.domElement.addEventListener('webglcontextrestored', () => {
    drawn = '';
  });
  renderer.render = (scene, camera) => {
    if (!corners.every((corner) => scene.children.some((object) => covers(object, corner)))) return;
    if (!scene.fog) addFogAndOutline(scene, middle, size);
    const { eye, focus, fieldOfView } = shot();
    const { width, height } = renderer.domElement;
    const wanted = [eye, fieldOfView, width, height, fingerprint(scene)].join();
    if (wanted === drawn) return;
    drawn = wanted;
    // The fog begins behind the zone, and hides where the loaded world ends.
    const near = Math.hypot(...shift(eye, focus, -1)) + Math.max(size[0], size[2]) / 2;
    Object.assign(scene.fog!, { near, far: near + 17 });
    camera.position.set(...eye);
    camera.lookAt(...focus);
    camera.fov = fieldOfView;
    camera.updateProjectionMatrix();
    render(scene, camera);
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
  function SharedMesher(): Pick<Worker, 'postMessage'> {
    if (only)
      return { postMessage: (message: { type: string }) => message.type === 'dirty' && only!.postMessage(message) };
    only = new RealWorker('mesher.js');
    return only;
  }
  Object.assign(window, { Worker: SharedMesher });
}

if (link) {
  const hook = new EventTarget();
  hook.addEventListener('observe', (event) => {
    const observed = (event as CustomEvent<Renderer>).detail;
    if (observed.render) followPage(observed, link);
  });
  Object.assign(window, { __THREE_DEVTOOLS__: hook });
  shareOneWorker();
}
