/** A textured rectangle. Its four corners make the triangles 0 1 2 and 2 1 3. */
export interface Face {
  /** x, y and z of each corner, from 0 to 1 within the cell. */
  corners: number[];
  /** u and v of each corner, in `blocks/atlas.png`. */
  uvs: number[];
  /** Red, green and blue, from 0 to 1. Grass, leaves and water have grey textures. */
  tint: number[];
  normal: number[];
}
