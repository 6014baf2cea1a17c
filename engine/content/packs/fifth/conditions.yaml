# The SRD 5.1's conditions, in our own words. One that lists others in `conditions` has their effects too.
- entry: blinded
  name: Blinded
  rule: Attacks with disadvantage, and is attacked with advantage.
  effects: {fifth: {disadvantage: [attack], advantage: [attacked]}}
- entry: charmed
  name: Charmed
  rule: Cannot harm whoever charmed them.
- entry: deafened
  name: Deafened
  rule: Hears nothing.
- entry: frightened
  name: Frightened
  rule: Disadvantage on attacks and checks, and will come no closer.
  effects: {fifth: {disadvantage: [attack, check]}}
- entry: grappled
  name: Grappled
  rule: Cannot move away.
- entry: incapacitated
  name: Incapacitated
  rule: Loses turns and reactions.
  effects: {loses_turns: true, fifth: {no_reactions: true}}
- entry: invisible
  name: Invisible
  rule: Attacks with advantage, and is attacked with disadvantage.
  effects: {fifth: {advantage: [attack], disadvantage: [attacked]}}
- entry: paralyzed
  name: Paralyzed
  rule: Loses turns and fails Strength and Dexterity saves. Attacked with advantage, and a melee hit is a critical.
  effects:
    defenceless: true
    fifth: {conditions: [incapacitated], fails: [str_save, dex_save], advantage: [attacked], exposed: true}
- entry: petrified
  name: Petrified
  rule: Loses turns, fails Strength and Dexterity saves, and takes half damage. Attacked with advantage.
  effects:
    defenceless: true
    resists: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, psychic, radiant, slashing, thunder]
    immune: [poison]
    fifth: {conditions: [incapacitated], immune_to: [poisoned], fails: [str_save, dex_save], advantage: [attacked]}
- entry: poisoned
  name: Poisoned
  rule: Disadvantage on attacks and checks.
  effects: {fifth: {disadvantage: [attack, check]}}
- entry: prone
  name: Prone
  rule: Attacks with disadvantage until they stand. Attacked with advantage in melee, and with disadvantage from afar.
  effects: {prone: true, fifth: {disadvantage: [attack, attacked_at_range], advantage: [attacked_in_melee]}}
- entry: restrained
  name: Restrained
  rule: Disadvantage on attacks and Dexterity saves, and is attacked with advantage.
  effects: {fifth: {disadvantage: [attack, dex_save], advantage: [attacked]}}
- entry: stunned
  name: Stunned
  rule: Loses turns and fails Strength and Dexterity saves. Attacked with advantage.
  effects: {fifth: {conditions: [incapacitated], fails: [str_save, dex_save], advantage: [attacked]}}
- entry: unconscious
  name: Unconscious
  rule: Loses turns and fails Strength and Dexterity saves. Attacked with advantage in melee, where a hit is a critical.
  effects:
    defenceless: true
    fifth:
      conditions: [incapacitated]
      fails: [str_save, dex_save]
      advantage: [attacked]
      disadvantage: [attacked_at_range]
      exposed: true
- entry: exhaustion-1
  name: Exhaustion 1
  rule: Disadvantage on checks.
  effects: {fifth: {disadvantage: [check]}}
- entry: exhaustion-2
  name: Exhaustion 2
  rule: Disadvantage on checks, and half speed.
  effects: {fifth: {disadvantage: [check]}}
- entry: exhaustion-3
  name: Exhaustion 3
  rule: Disadvantage on attacks, saves and checks, and half speed.
  effects: {fifth: {disadvantage: [attack, save, check]}}
- entry: exhaustion-4
  name: Exhaustion 4
  rule: Disadvantage on attacks, saves and checks, half speed, and half their maximum HP.
  effects: {fifth: {disadvantage: [attack, save, check], halves_max_hp: true}}
- entry: exhaustion-5
  name: Exhaustion 5
  rule: Disadvantage on attacks, saves and checks, no speed, and half their maximum HP.
  effects: {fifth: {disadvantage: [attack, save, check], halves_max_hp: true}}
- entry: exhaustion-6
  name: Exhaustion 6
  rule: It kills.
  effects: {kills: true}
