import type { StatBlock } from "../../core/index.js";
import { localize } from "../host/text.js";

export const nameOf = ({ name }: StatBlock): string => name || localize("FLEETFOOT.StatBlocks.Unnamed");
