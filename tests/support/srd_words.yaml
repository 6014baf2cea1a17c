# Our own words for whatever the built-in 5e monsters leave to the GM. See srd_pack.py.
#
# These are filled in from the source's text: {save} such as `DC 13 Str`, {damage}, {feet}, {size},
# {dc}, and {number}, its first number.
by_name:
  # Defences
  Resists:
    damage from spells: spells.
    ^piercing and slashing: not to blunt or adamantine weapons, though the bot halves those too.
    adamantine: not to adamantine weapons.
  Immune: not to adamantine weapons.
  Vulnerable: magic piercing weapons in good hands.
  # Traits
  Aberrant Ground: "{save} within {feet}, or stuck for a turn."
  Acid Absorption: acid heals it.
  Adhesive (Object Form Only): a touch grapples; escape {dc}, with disadvantage.
  Aggressive: closes in as a bonus action.
  Air Form: fits any gap, and shares spaces.
  Ambusher: advantage against the surprised.
  Amorphous: fits a 1-inch gap.
  Amphibious: at home in water too.
  Antimagic Susceptibility: antimagic stops it; a dispel is a Con save or a minute out cold.
  Assassinate: first turn, advantage on any yet to act; hits on the surprised are critical.
  Aversion of Fire: once burnt, a turn of disadvantage.
  Barbed Hide: "{damage} each turn to a grappler."
  Beast of Burden: carries as if Large.
  Berserk: at {number} HP or less, a 6 on a d6 each turn turns it on whoever is nearest.
  Blind Senses: needs its ears or nose to see.
  Blood Frenzy: melee advantage against the wounded.
  Bound: takes half the damage meant for its amulet's wearer.
  Brave: advantage against fear.
  Brute: its extra die is counted.
  Charge: &charge
    saving throw: "after {feet} straight, +{damage}, and {save} or prone."
    extra: "after {feet} straight, +{damage}."
  Charge (Boar or Hybrid Form Only): *charge
  Confer Fire Resistance: for its rider.
  Consume Life: bonus action on someone at 0 HP; {save} or dead, and it heals 3d6.
  Corrode Metal: &rust plain metal weapons get −1 for each hit on it.
  Corrosive Form: "{damage} to melee attackers, whose plain weapons get −1 a hit."
  Cunning Action: Dash, Disengage or Hide as a bonus.
  Damage Transfer: whoever it holds takes half its damage.
  Dark Devotion: advantage against charm and fear.
  Death Burst:
    blinded: "on death, {save} within {feet}, or blinded."
    half as much: "on death, {damage} within {feet}; {save} for half."
    damage: "on death, {damage} within {feet}; {save} for none."
  Death Throes: "on death, {damage} within {feet}; {save} for half."
  Devil's Sight: sees in magical darkness.
  Divine Awareness: spots lies.
  Divine Eminence: a bonus action and a slot for +{damage} on this turn's hits; +d6 a level.
  Duergar Resilience: advantage against poison, spells, illusion, charm and paralysis.
  Earth Glide: swims through raw stone.
  Echolocation: needs its ears to see.
  Elemental Demise: leaves no body.
  Ephemeral: holds nothing.
  Ethereal Jaunt: changes plane as a bonus action.
  Ethereal Sight: sees {feet} into the other plane.
  False Appearance: &still unnoticed while still.
  False Appearance (Object Form Only): *still
  Faultless Tracker: always knows where its quarry is.
  Fear Aura: foes starting within {feet}, {save} or frightened for a turn.
  Fey Ancestry: advantage against charm; no magic sleep.
  Fire Absorption: fire heals it.
  Fire Aura: "{damage} each turn within {feet}, and to melee attackers."
  Fire Form: "{damage} to melee attackers and those it moves over, who catch fire."
  Flyby: flies off unpunished.
  Freedom of Movement: cannot be slowed or held.
  Freeze: cold slows it by {feet} for a turn.
  Gibbering: those starting within {feet}, {save} or act at random.
  Gnome Cunning: advantage on Int, Wis and Cha saves against magic.
  Grappler: advantage against whoever it holds.
  Grasping Tendrils: six, each AC 20 with 10 HP; they regrow.
  Heated Body: "{damage} to melee attackers."
  Heated Weapons: the fire is counted.
  Hellish Rejuvenation: returns in d10 days if slain in Hell.
  Hold Breath: lasts long without air.
  Horrific Appearance: humanoids starting within {feet}, {save} or frightened.
  Ice Walk: ice is no obstacle.
  Ignited Illumination: can blaze for {feet} of light.
  Illumination: glows for {feet}.
  Immutable Form: cannot be transformed.
  Incorporeal Movement: passes through things; {damage} if it stops in one.
  Inscrutable: its mind cannot be read.
  Invisibility:
    ^The stalker: always; give it the condition.
    .: Needs concentration.
  Iron Scent: smells iron at {feet}.
  Keen Hearing: &keen advantage to notice.
  Keen Hearing and Sight: *keen
  Keen Hearing and Smell: *keen
  Keen Senses: *keen
  Keen Sight: *keen
  Keen Sight and Smell: *keen
  Keen Smell: *keen
  Labyrinthine Recall: never lost.
  Light Sensitivity: disadvantage in bright light.
  Lightning Absorption: lightning heals it.
  Limited Amphibiousness: needs a soak every 4 hours.
  Limited Magic Immunity: ignores spells up to level 6; advantage against the rest.
  Limited Telepathy: simple thoughts, out to {feet}.
  Martial Advantage: +{damage} once a turn, with an ally by the target.
  Mimicry: fakes sounds; Insight {dc} tells.
  Misty Escape: at 0 HP it flees to its coffin as mist.
  Mucous Cloud: underwater, melee attackers save {save} or breathe only water for d4 hours.
  Multiple Heads: five; 25 damage in a turn takes one, and two regrow (+10 HP each) unless burnt.
  Night Hag Items: a heartstone and a soul bag.
  Nimble Escape: Disengage or Hide as a bonus.
  Ooze Cube: pulling someone out is Str {dc}, and costs {damage}.
  Petrifying Gaze: meeting its eyes within {feet}, {save} or restrained; a second failure petrifies.
  Pounce: after {feet} straight and a claw hit, {save} or prone, then a bonus bite.
  Probing Telepathy: learns the desires of telepaths.
  Rampage: after a kill, a bonus move and bite.
  Reactive: a reaction on every turn.
  Reactive Heads: an opportunity attack for each head.
  Reckless: may take advantage in melee, and give it.
  Reflective Carapace: shrugs off missiles, lines and ranged spell attacks; a 6 on a d6 returns them.
  Regeneration: not in sun or running water, nor after holy water.
  Rejuvenation: death is not the end of it.
  Relentless: once a rest, a felling blow of {number} or less leaves it 1 HP.
  Running Leap: jumps 25 ft.
  Rust Metal: *rust
  Sense Magic: out to {feet}.
  Shadow Stealth: Hides as a bonus in gloom.
  Shapechanger: changes form as an action.
  Shark Telepathy: commands sharks within {feet}.
  Shielded Mind: cannot be scried or read.
  Siege Monster: double damage to objects.
  Snow Camouflage: hides well in snow.
  Speak with Beasts and Plants: at will.
  Spell Storing: holds one spell of up to level 4.
  Spellcasting: starts with Mage Armor, Stoneskin and Mind Blank up.
  Spider Climb: walks on walls and ceilings.
  Standing Leap: jumps {feet}.
  Steadfast: fearless with an ally in sight.
  Stench: those starting within {feet}, {save} or poisoned for a turn.
  Stone Camouflage: hides well among rocks.
  Sunlight Sensitivity: attacks with disadvantage in sun.
  Sunlight Weakness: all rolls at disadvantage in sun.
  Sure-Footed: hard to knock down.
  Surprise Attack: +{damage} against the surprised.
  Swarm: shares spaces, and never heals.
  Tail Spike Regrowth: 24 a day.
  Telepathic Bond: a mental link with one other.
  Trampling Charge: after {feet} straight and a hit, {save} or prone, then a bonus stamp.
  Transparent: Perception {dc} to see it at rest.
  Treasure Sense: smells riches at {feet}.
  Tree Stride: steps from tree to tree.
  Tunneler: bores through rock.
  Turn Defiance: it and nearby ghouls resist turning.
  Turn Resistance: advantage against turning.
  Two Heads: &heads advantage to notice, and against being dazed, charmed or scared.
  Two-Headed: *heads
  Underwater Camouflage: hides well in water.
  Vampire Weaknesses: needs inviting in; 20 damage a turn from sun or running water; a stake as it rests.
  Variable Illumination: glows as it pleases.
  Wakeful: one head keeps watch.
  Water Breathing: gills.
  Water Form: fits any gap, and shares spaces.
  Water Susceptibility: 1 cold for each gallon, or 5 ft waded.
  Web Sense: feels whoever touches its web.
  Web Walker: webs do not slow it.
  # Actions
  Animate Chains: Up to four chains (AC 20, 20 HP) each add a Chain attack to its Multiattack.
  Animate Trees: One or two trees fight as treants, with Slam only.
  Antennae: A failure rusts metal armour, a shield or a weapon, for a lasting −1.
  Blinding Gaze: Until cured by magic.
  Blood Drain: It clings and drains in place of attacking, until it has 10 HP or an action pulls it off.
  Cantrip: Use /cast.
  Cast a Spell: Use /cast. It costs a slot.
  Change Shape: Takes another form, or its own.
  Channel Negative Energy: Walls do not stop it.
  Charm: &charm The victim does its bidding, and saves again if harmed.
  Children of the Night: At night, 2d4 bat or rat swarms, or 3d6 wolves outdoors, come in d4 rounds.
  Create Specter: Raises someone just slain as a specter.
  Create Whirlwind: Catches whoever enters it. Needs concentration.
  Crush: It clings, and then attacks only them, with advantage. Str {dc} pulls it off.
  Darkness Aura: Magical darkness for {feet} around it, while it concentrates.
  Deadly Leap: After a 15 ft jump. A target may save with Dex instead.
  Death Glare: Only on the frightened. A failure drops them to 0 HP.
  Detect: A Perception check.
  Draining Kiss: Only on the charmed or willing.
  Engulf:
    mound: "Only on someone it holds. Each turn, {save} or {damage}."
    .: Whoever is inside has no air, and is carried along.
  Enlarge: For a minute, double weapon dice and advantage on Str rolls.
  Enslave: The victim obeys it, and saves again when hurt.
  Ethereal Stride: Takes itself and three riders to or from the Ethereal.
  Etherealness: Steps to or from the Ethereal.
  Fetid Cloud: Hangs for a minute. For the poisoned, a bonus action costs the action.
  Fey Charm: The victim takes it for a friend, and saves again if harmed.
  First Roar: &roar The roars come in order.
  Second Roar: *roar
  Third Roar: *roar
  Fling: Throws someone it holds up to {feet}.
  Flying Sword: Its greatsword flies free, and attacks on a bonus action.
  Haste: It may Slam as a bonus action.
  Healing Touch: Also ends disease.
  Heart Sight: Reads their mood, and on a failure their alignment.
  Illusory Appearance: A disguise. Investigation {dc} sees through it.
  Ink Cloud:
    saving throw: Underwater only. Harms those who end a turn in it, and hides all for a round.
    .: Underwater, blots out {feet} around it, and it may Dash.
  Invisible Passage: Needs concentration, and leaves no tracks.
  Leadership: For a minute, allies within {feet} add d4 to attacks and saves.
  Luring Song: The charmed walk to it, while it sings on with bonus actions.
  Move:
    half: At half speed.
    .: At full speed, and unpunished.
  Nightmare Haunting: From the Ethereal, spoils a sleeper's rest and takes d10 maximum HP.
  Parry: Against one melee attack.
  Petrifying Breath: &stone Failing the next save too petrifies.
  Phantasms: Three decoys, each gone when hit or in bright light.
  Possession: It rides the body until that drops to 0 HP or it is driven out.
  Psychic Drain: Only on someone it has charmed.
  Read Thoughts: Hears one mind within {feet}.
  Reel: Drags all it holds {feet} closer.
  Repulsion Breath: A failure is hurled away.
  Rock Catching: "{save} to catch a thrown rock unhurt."
  Shield: +2 AC for its amulet's wearer, if beside it.
  Shimmering Shield: ""
  Shriek: Screams at light or movement within {feet}, and for d4 turns after it has gone.
  Slaying Longbow: Failing that save kills.
  Slow: &slow Half speed, one attack, and a bonus action costs the action.
  Slowing Breath: *slow
  Split: Lightning or slashing divides it in two, each with half its HP, if it has 10 or more.
  Strength Drain: Str falls by d4 until a rest, and 0 kills.
  Teleport:
    mile: Itself and three friends, up to a mile.
    bite: Up to {feet}, with a Bite before or after.
    .: Up to {feet}.
  Tentacle Slam: Only on those it holds.
  Unnerving Mask: As someone within {feet} starts their turn.
  Wall of Ice: A 30 ft wall for a minute. Each 10 ft has AC 5 and 30 HP.
  Whelm: Holds one Large or two smaller, who have no air.
  Whirlwind: A failure is thrown 20 ft.
  Whirlwind of Sand: Moves {feet}, and nothing can touch it on the way.
  Wing Attack: It may then fly at half speed.
  Multiattack:
    breath is available: ""
    is grappling: Tentacles only while it holds someone.
    casts one spell: Or two Pincers and a spell.
    two ranged: Or two thrown Spears.
    that attack hits: Beak only after a hit.
    both attacks hit: If both hit someone Medium or smaller, it grapples (escape DC 14) and Engulfs.
    same target: On different targets.
    1d4: Truly d4 touches.
    While flying: Claws only in flight.
    drawn|form: ""

# For any other action: each of these that is found in what was not read.
by_phrase:
  ^one prone: Only on the prone.
  ^one target not grappled: Not on someone it holds.
  ^one willing: Only on the willing, held or helpless.
  ^One creature grappled: Only on someone it holds.
  (?:one|is|is a) (?:Small|Medium|Large|Huge) or smaller(?! target it| creature it): Up to {size} size.
  other than an elf: Not elves or undead.
  undead or a construct: Not undead or constructs.
  other than an undead,|non-undead|Each living: Not the undead.
  isn't an aberration: Not aberrations.
  isn't a demon: Not demons.
  no creature grappled: Not while it holds anyone.
  another target|isn't already|against other targets|only the grappled: Holds one at a time.
  two (?:claws|pincers|tentacles|other creatures): Holds two at most.
  automatically hit: It always hits them with this.
  has advantage on attack rolls to do so: It bites them with advantage.
  suffocating: They have no air.
  can grapple the target: Or no damage, and a grapple (escape {dc}).
  immune to (?:the|this): Whoever saves is safe from it for a day.
  with disadvantage if: Later saves have disadvantage while it is in sight.
  also ages: Failing by 5 adds d4×10 years.
  (?:shake|wake) (?:it|the target)|to wake it: An action wakes them.
  the target is stable: They are then stable.
  reduced to 0 hit points by: Whoever it drops is stable, poisoned and paralyzed for an hour.
  throw or be (?:pushed|pulled): A failure is moved {feet_moved}.
  Strength contest: If it wins a Str contest, it drags them {feet_moved}.
  removed by the greater restoration: Greater Restoration ends the loss.
  Every 24 hours: A disease. Each day, another save or −d10 maximum HP.
  skin becomes: After a minute they heal only underwater. Needs level 6 magic to cure.
  except by magical: Only magic heals them, and they lose d6 maximum HP a day.
  mummy rot: They lose 3d6 maximum HP a day, until the curse is lifted.
  lycanthropy: A humanoid catches its curse.
  no benefit from finishing: Rest does nothing for them, until the curse is lifted.
  lesser restoration: Until cured by magic.
  infernal wound: Each further hit adds as much again. Medicine DC 12 or magic healing stops it.
  douse: An action puts it out.
  turn to stone: *stone
  penalty to the AC: Plain armour gets a lasting −1.
  three times: A critical triples its dice.
  attaches to it: It clings, and then attacks only them, with advantage. Str DC 16 pulls it off.
  Adhesive: As an object, it sticks to them.
  webbing: The web has AC 10 and 5 HP.
  attack against an? \w+ or smaller: Only on someone it holds.
  total cover: The swallowed are out of reach until it dies.
  regurgitate: "{number_inside} damage from within in a turn, and it saves {save_inside} or spits them out."
  is absorbed: It absorbs whoever it kills.
  rises: The slain may rise to serve it.
  holy water: Holy water cures it.
  with shillelagh: "With Shillelagh, {to_hit} and {last_damage}."
  while enlarged: "{damage} when enlarged."
  Small or Medium form: "{damage} in a smaller form."
  half of its hit points: "{damage} at half HP or less."
  ^The vampire makes one: Not in this form.
  # Nothing that needs a reminder
  ? flammable object that|Being underwater|ten tentacles|within \d+ feet of (?:the flash|that point|the nalf)|Until the curse ends|fails by 5|by 5 or more|5 or lower|swarm's space|Until this poison
  : ""

# When a rider applies. The first that is found is taken.
only_if:
  outside a body: 10 minutes pass out of water
  strikes: they hit a wall (for each 10 ft thrown)
  thrown at: they are thrown at someone, who saves
  unoccupied: they save, but have nowhere to go
  advantage: it had advantage
  by 5 or more: the save fails by 5 or more
  5 or lower: the save totals 5 or less
  to 0 hit points: the poison drops them to 0 HP
  frigid air: someone crosses a broken part
  grappl: it holds them, and they are {size} or smaller
  hit points or fewer: they have at most {number} HP
