import { catalogue } from "@domecek/shared/catalogue.ts";
import { toSvg } from "@domecek/shared/kit/picture/serialize.ts";
import type { APIRoute, GetStaticPaths } from "astro";
import sharp from "sharp";
import { pageProblem } from "~/page/context.ts";
import { socialPreviewOf } from "~/page/preview.ts";

export const getStaticPaths: GetStaticPaths = () => catalogue.map(({ id }) => ({ params: { problem: id } }));

export const GET: APIRoute = async ({ url, params }) => {
  const svg = toSvg(await socialPreviewOf(pageProblem(url, params.problem)), "Domeček", "light");
  return new Response(new Uint8Array(await sharp(Buffer.from(svg)).png().toBuffer()));
};
