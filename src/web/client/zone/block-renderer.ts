import {
  ColorManagement,
  Fog,
  Group,
  LinearSRGBColorSpace,
  Mesh,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { Figure } from '../../protocol.js';
import type { Box } from './box.js';
import type { Camera } from './camera.js';
import { Chunks, type Part } from './chunks.js';
import type { Mark } from './marks.js';
import { meshBlocks } from './mesher.js';
import { type Model, modelOf, PLANTS } from './models.js';
import { SKY } from './paint.js';
import { codeOf, MATERIALS, type Picture } from './picture.js';
import { body, discard, landscape, plantsAround } from './scenery.js';
import { makeSurfaces, type Surfaces } from './surfaces.js';

// Textures and light are multiplied as they are, as in Minecraft.
ColorManagement.enabled = false;

/** How long one frame may spend on making triangles. A large change is spread over several. */
const MESHING_MS = 20;

/** The cube that carries a cross or a frame. Any cube would do for its shape. */
function stampCube(): Model {
  const cube = modelOf('dirt')!;
  return { ...cube, faces: cube.faces.map((face) => ({ ...face, uvs: [0, 1, 1, 1, 0, 0, 1, 0] })) };
}

/** Draws the open world with three.js, in the game's own shapes and textures. */
export class BlockRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #atlas: HTMLCanvasElement;
  readonly #surfaces: Surfaces;
  readonly #fog = new Fog(SKY);
  readonly #scene = Object.assign(new Scene(), { fog: this.#fog });
  readonly #lens = new PerspectiveCamera(50, 1, 2, 2000);
  readonly #layers = { solid: new Chunks(), ghost: new Chunks(), struck: new Chunks(), new: new Chunks() };
  readonly #scenery = new Group();
  readonly #bodies = new Map<string, Group>();
  readonly #plants = new Mesh();
  #landscape?: Group;
  #zoneKey = '';

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, atlas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#atlas = atlas;
    this.#surfaces = makeSurfaces(atlas);
    this.#plants.material = this.#surfaces.plain;
    this.#scene.add(this.#scenery, ...Object.values(this.#layers).map(({ group }) => group));
  }

  /** The models of the picture's materials, and of dirt, must have been loaded. */
  show(picture: Picture): void {
    this.#followZone(picture);
    const models = MATERIALS.map((material, code) => (code ? modelOf(material) : undefined));
    const surfaces = this.#surfaces;
    this.#layers.solid.show(picture, picture.solids, (box) => {
      const { plain, tinted } = meshBlocks(picture, picture.solids, box, models, modelOf('dirt'));
      return [
        [plain, surfaces.plain],
        [tinted, surfaces.tinted],
      ];
    });

    const showMarks = (look: Mark['look'], partsOf: (codes: Uint16Array, box: Box) => Part[]): void => {
      const codes = new Uint16Array(picture.solids.length);
      for (const mark of picture.marks)
        if (mark.look === look) codes[picture.indexOf(...mark.at)] = look === 'ghost' ? codeOf(mark.block) : 1;
      this.#layers[look].show(picture, codes, (box) => partsOf(codes, box));
    };
    showMarks('ghost', (codes, box) =>
      Object.values(meshBlocks(picture, codes, box, models)).map((triangles) => [
        triangles,
        surfaces.hiddenGhost,
        surfaces.ghostDepth,
        surfaces.ghost,
      ]),
    );
    const stamps = [undefined, stampCube()];
    for (const look of ['struck', 'new'] as const)
      showMarks(look, (codes, box) => [[meshBlocks(picture, codes, box, stamps).plain, surfaces[look]]]);
  }

  showFigures(figures: readonly Figure[]): void {
    for (const [name, shown] of this.#bodies) {
      if (figures.some((figure) => figure.name === name)) continue;
      discard(shown);
      this.#bodies.delete(name);
    }
    for (const { name, isBuilder, feet, yaw } of figures) {
      const shown = this.#bodies.get(name) ?? body(isBuilder);
      this.#bodies.set(name, shown);
      this.#scenery.add(shown);
      shown.position.set(...feet);
      shown.rotation.y = yaw;
    }
  }

  /**
   * Says whether the picture is complete; if not, draw again. Over prismarine-viewer it draws only the marks, and its
   * blocks merely hide those behind them.
   */
  draw(camera: Camera, width: number, height: number, isOverViewer: boolean): boolean {
    const deadline = performance.now() + MESHING_MS;
    const isComplete = Object.values(this.#layers).every((layer) => layer.catchUp(deadline));
    const renderer = this.#renderer;
    const [across, down] = [width, height].map((length) => Math.round(length * Math.min(2, devicePixelRatio))) as [
      number,
      number,
    ];
    if (renderer.domElement.width !== across || renderer.domElement.height !== down)
      renderer.setSize(across, down, false);
    renderer.setClearColor(SKY, isOverViewer ? 0 : 1);
    this.#scenery.visible = this.#surfaces.plain.colorWrite = this.#surfaces.tinted.colorWrite = !isOverViewer;
    Object.assign(this.#fog, { near: camera.distance * 1.2 + 18, far: camera.distance * 2.2 + 50 });
    Object.assign(this.#lens, { fov: camera.fieldOfView(width, height), aspect: width / height });
    this.#lens.position.set(...camera.eye);
    this.#lens.lookAt(...camera.focus);
    this.#lens.updateProjectionMatrix();
    renderer.render(this.#scene, this.#lens);
    return isComplete;
  }

  #followZone({ zone, floor }: Picture): void {
    const key = String([zone.size, zone.ground]);
    if (key === this.#zoneKey) return;
    this.#zoneKey = key;
    for (const layer of Object.values(this.#layers)) layer.clear();
    if (this.#landscape) discard(this.#landscape);
    this.#landscape = landscape(zone, modelOf(floor!)!, this.#atlas);
    const plants = floor === 'grass_block' ? PLANTS.flatMap((plant) => modelOf(plant) ?? []) : [];
    this.#plants.geometry.dispose();
    this.#plants.geometry = plantsAround(zone, plants);
    this.#scenery.add(this.#landscape, this.#plants);
  }
}
