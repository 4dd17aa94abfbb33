import { getDocumentClass } from "../client/config.js";
import { game } from "../client/game.js";
import { isOn } from "../client/session.js";
import { syntheticActorSource } from "../common/actor-delta.js";
import type { Source } from "../common/utils.js";
import * as fields from "../data/fields.js";
import type { Actor } from "./actor.js";
import type { Combat } from "./combat.js";
import type { Combatant } from "./combatant.js";
import { Document, type Operation } from "./document.js";
import type { User } from "./user.js";

const syntheticActors = new WeakMap<ActorToken, Actor>();

/** The side of a token that has to do with actors and combat. The canvas adds its place and its movement. */
export class ActorToken extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;

  static override defineSchema(): fields.DataSchema {
    return {
      _id: new fields.DocumentIdField(),
      name: new fields.StringField({ required: true }),
      actorId: new fields.DocumentIdField(),
      actorLink: new fields.BooleanField(),
      delta: new fields.ObjectField({ nullable: true }),
      flags: new fields.DocumentFlagsField(),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors?.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** While the world loads, an unlinked token has no actor yet. [hero6e module/combatTracker-single.mjs] */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink || isOn("breakSyntheticActors")) return base ?? null;
    if (!game._documentsReady) return null;
    if (!syntheticActors.has(this)) {
      const actor = new base.constructor(syntheticActorSource(base._source, this._source), { parent: this });
      syntheticActors.set(this, actor as Actor);
    }
    return syntheticActors.get(this) ?? null;
  }

  /** Makes the synthetic actor, if there is one, agree with the base actor and the delta again. */
  refreshActor(): Actor | undefined {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor || !base) return undefined;
    actor._source = actor.constructor.cleanData(syntheticActorSource(base._source, this._source));
    actor.reset();
    return actor;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? ActorToken.createCombatants([this]) : ActorToken.deleteCombatants([this]));
    return this.inCombat;
  }

  static async createCombatants(
    tokens: ActorToken[],
    { combat = game.combat }: { combat?: Combat | null } = {},
  ): Promise<Document[]> {
    if (!combat && !game.user.isGM)
      throw new Error("There is no active Combat encounter in your currently viewed Scene.");
    const target = combat ?? ((await getDocumentClass("Combat").create({ active: true })) as Combat);
    const newcomers = [...new Set(tokens)].filter((token) => target.getCombatantsByToken(token).length === 0);
    const data = newcomers.map(({ id, parent, actorId, _source }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden: _source.hidden,
    }));
    return target.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(
    tokens: ActorToken[],
    { combat = game.combat }: { combat?: Combat | null } = {},
  ): Promise<Document[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  /** Called after a change to its actor. */
  _onRelatedUpdate(_changes: Source, _options: Source): void {
    if (this.inCombat) game.combats.render();
  }

  override _onUpdate(changes: Source, options: Source, userId: string): void {
    if ("actorId" in changes || "actorLink" in changes) {
      syntheticActors.get(this)?.closeApplications();
      syntheticActors.delete(this);
    }
    if ("delta" in changes) this.refreshActor()?.render();
    const combatant = this.combatant;
    // Unconfirmed: a combatant keeps the name and the picture that it has taken from its token until it is prepared again.
    if (combatant && ["actorId", "actorLink", "delta"].some((key) => key in changes)) {
      combatant.reset();
      game.combats.render();
    }
    super._onUpdate(changes, options, userId);
  }

  override closeApplications(): void {
    super.closeApplications();
    syntheticActors.get(this)?.closeApplications();
  }

  /** A deleted token leaves every combat. */
  static override async _onDeleteOperation(tokens: Document[], _operation: Operation, user: User): Promise<void> {
    if (!user.isSelf) return;
    for (const combat of game.combats) await ActorToken.deleteCombatants(tokens as ActorToken[], { combat });
  }
}
