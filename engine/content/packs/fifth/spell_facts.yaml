# The SRD 5.1's facts of each spell that a fight with no map does not use: school, time, range, components.
Acid Arrow: evocation · 1 action · 90 ft · V S M
Acid Splash: conjuration · 1 action · 60 ft · V S
Aid: abjuration · 1 action · 30 ft · V S M
Alarm: abjuration · 1 minute · 30 ft · 20 ft cube · V S M
Alter Self: transmutation · 1 action · self · V S
Animal Friendship: enchantment · 1 action · 30 ft · V S M
Animal Messenger: enchantment · 1 action · 30 ft · V S M
Animal Shapes: transmutation · 1 action · 30 ft · V S
Animate Dead: necromancy · 1 minute · 10 ft · V S M
Animate Objects: transmutation · 1 action · 120 ft · V S
Antilife Shell: abjuration · 1 action · self · 10 ft sphere · V S
Antimagic Field: abjuration · 1 action · self · 10 ft sphere · V S M
Antipathy/Sympathy: enchantment · 1 hour · 60 ft · 200 ft cube · V S M
Arcane Eye: divination · 1 action · 30 ft · 30 ft sphere · V S M
Arcane Hand: evocation · 1 action · 120 ft · V S M
Arcane Lock: abjuration · 1 action · touch · V S M
Arcane Sword: evocation · 1 action · 60 ft · V S M
Arcanist's Magic Aura: illusion · 1 action · touch · V S M
Astral Projection: necromancy · 1 hour · 10 ft · V S M
Augury: divination · 1 minute · self · V S M
Awaken: transmutation · 8 hours · touch · V S M
Bane: enchantment · 1 action · 30 ft · V S M
Banishment: abjuration · 1 action · 60 ft · V S M
Barkskin: transmutation · 1 action · touch · V S M
Beacon of Hope: abjuration · 1 action · 30 ft · V S
Bestow Curse: necromancy · 1 action · touch · V S
Black Tentacles: conjuration · 1 action · 90 ft · 20 ft cube · V S M
Blade Barrier: evocation · 1 action · 90 ft · 100 ft line · V S
Bless: enchantment · 1 action · 30 ft · V S M
Blight: necromancy · 1 action · 30 ft · V S
Blindness/Deafness: necromancy · 1 action · 30 ft · V
Blink: transmutation · 1 action · self · V S
Blur: illusion · 1 action · self · V
Branding Smite: evocation · 1 bonus action · self · V
Burning Hands: evocation · 1 action · self · 15 ft cone · V S
Call Lightning: conjuration · 1 action · 120 ft · 5 ft sphere · V S
Calm Emotions: enchantment · 1 action · 60 ft · 20 ft sphere · V S
Chain Lightning: evocation · 1 action · 150 ft · V S M
Charm Person: enchantment · 1 action · 30 ft · V S
Chill Touch: necromancy · 1 action · 120 ft · V S
Circle of Death: necromancy · 1 action · 150 ft · 60 ft sphere · V S M
Clairvoyance: divination · 10 minutes · 1 mile · V S M
Clone: necromancy · 1 hour · touch · V S M
Cloudkill: conjuration · 1 action · 120 ft · 20 ft sphere · V S
Color Spray: illusion · 1 action · self · 15 ft cone · V S M
Command: enchantment · 1 action · 60 ft · V
Commune: divination · 1 minute · self · V S M
Commune With Nature: divination · 1 minute · self · V S
Comprehend Languages: divination · 1 action · self · V S M
Compulsion: enchantment · 1 action · 30 ft · V S
Cone of Cold: evocation · 1 action · self · 60 ft cone · V S M
Confusion: enchantment · 1 action · 90 ft · 10 ft sphere · V S M
Conjure Animals: conjuration · 1 action · 60 ft · V S
Conjure Celestial: conjuration · 1 minute · 90 ft · V S
Conjure Elemental: conjuration · 1 minute · 90 ft · 10 ft cube · V S M
Conjure Fey: conjuration · 1 minute · 90 ft · V S
Conjure Minor Elementals: conjuration · 1 minute · 90 ft · V S
Conjure Woodland Beings: conjuration · 1 action · 60 ft · V S M
Contact Other Plane: divination · 1 minute · self · V
Contagion: necromancy · 1 action · touch · V S
Contingency: evocation · 10 minutes · self · V S M
Continual Flame: evocation · 1 action · touch · V S M
Control Water: transmutation · 1 action · 300 ft · 100 ft cube · V S M
Control Weather: transmutation · 10 minutes · self · V S M
Counterspell: abjuration · 1 reaction · 60 ft · S
Create Food and Water: conjuration · 1 action · 30 ft · V S
Create Undead: necromancy · 1 minute · 10 ft · V S M
Create or Destroy Water: transmutation · 1 action · 30 ft · 30 ft cube · V S M
Creation: illusion · 1 minute · 30 ft · 5 ft cube · V S M
Cure Wounds: evocation · 1 action · touch · V S
Dancing Lights: evocation · 1 action · 120 ft · V S M
Darkness: evocation · 1 action · 60 ft · 15 ft sphere · V M
Darkvision: transmutation · 1 action · touch · V S M
Daylight: evocation · 1 action · 60 ft · 60 ft sphere · V S
Death Ward: abjuration · 1 action · touch · V S
Delayed Blast Fireball: evocation · 1 action · 150 ft · 20 ft sphere · V S M
Demiplane: conjuration · 1 action · 60 ft · S
Detect Evil and Good: divination · 1 action · self · 30 ft sphere · V S
Detect Magic: divination · 1 action · self · 30 ft sphere · V S
Detect Poison and Disease: divination · 1 action · self · 30 ft sphere · V S M
Detect Thoughts: divination · 1 action · self · V S M
Dimension Door: conjuration · 1 action · 500 ft · V
Disguise Self: illusion · 1 action · self · V S
Disintegrate: transmutation · 1 action · 60 ft · 10 ft cube · V S M
Dispel Evil and Good: abjuration · 1 action · self · V S M
Dispel Magic: abjuration · 1 action · 120 ft · V S
Divination: divination · 1 action · self · V S M
Divine Favor: evocation · 1 bonus action · self · V S
Divine Word: evocation · 1 bonus action · 30 ft · V
Dominate Beast: enchantment · 1 action · 60 ft · V S
Dominate Monster: enchantment · 1 action · 60 ft · V S
Dominate Person: enchantment · 1 action · 60 ft · V S
Dream: illusion · 1 minute · special · V S M
Druidcraft: transmutation · 1 action · 30 ft · V S
Earthquake: evocation · 1 action · 500 ft · 100 ft sphere · V S M
Eldritch Blast: evocation · 1 action · 120 ft · V S
Enhance Ability: transmutation · 1 action · touch · V S M
Enlarge/Reduce: transmutation · 1 action · 30 ft · V S M
Entangle: conjuration · 1 action · 90 ft · 20 ft cube · V S
Enthrall: enchantment · 1 action · 60 ft · V S
Etherealness: transmutation · 1 action · self · V S
Expeditious Retreat: transmutation · 1 bonus action · self · V S
Eyebite: necromancy · 1 action · self · V S
Fabricate: transmutation · 10 minutes · 120 ft · V S
Faerie Fire: evocation · 1 action · 60 ft · 20 ft cube · V
Faithful Hound: conjuration · 1 action · 30 ft · V S M
False Life: necromancy · 1 action · self · V S M
Fear: illusion · 1 action · self · 30 ft cone · V S M
Feather Fall: transmutation · 1 reaction · 60 ft · V M
Feeblemind: enchantment · 1 action · 150 ft · V S M
Find Familiar: conjuration · 1 hour · 10 ft · V S M
Find Steed: conjuration · 10 minutes · 30 ft · V S
Find Traps: divination · 1 action · 120 ft · V S
Find the Path: divination · 1 minute · self · V S M
Finger of Death: necromancy · 1 action · 60 ft · V S
Fire Bolt: evocation · 1 action · 120 ft · V S
Fire Shield: evocation · 1 action · self · 5 ft sphere · V S M
Fire Storm: evocation · 1 action · 150 ft · 100 ft cube · V S
Fireball: evocation · 1 action · 150 ft · 20 ft sphere · V S M
Flame Blade: evocation · 1 bonus action · self · V S M
Flame Strike: evocation · 1 action · 60 ft · 40 ft cylinder · V S M
Flaming Sphere: conjuration · 1 action · 60 ft · V S M
Flesh to Stone: transmutation · 1 action · 60 ft · V S M
Floating Disk: conjuration · 1 action · 30 ft · V S M
Fly: transmutation · 1 action · touch · V S M
Fog Cloud: conjuration · 1 action · 120 ft · 20 ft sphere · V S
Forbiddance: abjuration · 10 minutes · touch · 40,000 ft cube · V S M
Forcecage: evocation · 1 action · 100 ft · 20 ft cube · V S M
Foresight: divination · 1 minute · touch · V S M
Freedom of Movement: abjuration · 1 action · touch · V S M
Freezing Sphere: evocation · 1 action · 300 ft · 60 ft sphere · V S M
Gaseous Form: transmutation · 1 action · touch · V S M
Gate: conjuration · 1 action · 60 ft · V S M
Geas: enchantment · 1 minute · 60 ft · V
Gentle Repose: necromancy · 1 action · touch · V S M
Giant Insect: transmutation · 1 action · 30 ft · V S
Glibness: transmutation · 1 action · self · V
Globe of Invulnerability: abjuration · 1 action · self · 10 ft sphere · V S M
Glyph of Warding: abjuration · 1 hour · touch · V S M
Goodberry: transmutation · 1 action · touch · V S M
Grease: conjuration · 1 action · 60 ft · 10 ft cube · V S M
Greater Invisibility: illusion · 1 action · touch · V S
Greater Restoration: abjuration · 1 action · touch · V S M
Guardian of Faith: conjuration · 1 action · 30 ft · 10 ft cylinder · V
Guards and Wards: abjuration · 10 minutes · touch · 2,500 ft cube · V S M
Guidance: divination · 1 action · touch · V S
Guiding Bolt: evocation · 1 action · 120 ft · V S
Gust of Wind: evocation · 1 action · self · 60 ft line · V S M
Hallow: evocation · 24 hours · touch · 60 ft sphere · V S M
Hallucinatory Terrain: illusion · 10 minutes · 300 ft · 150 ft cube · V S M
Harm: necromancy · 1 action · 60 ft · V S
Haste: transmutation · 1 action · 30 ft · V S M
Heal: evocation · 1 action · 60 ft · V S
Healing Word: evocation · 1 bonus action · 60 ft · V
Heat Metal: transmutation · 1 action · 60 ft · V S M
Hellish Rebuke: evocation · 1 reaction · 60 ft · V S
Heroes' Feast: conjuration · 10 minutes · 30 ft · V S M
Heroism: enchantment · 1 action · touch · V S
Hideous Laughter: enchantment · 1 action · 30 ft · V S M
Hold Monster: enchantment · 1 action · 90 ft · V S M
Hold Person: enchantment · 1 action · 60 ft · V S M
Holy Aura: abjuration · 1 action · self · 30 ft sphere · V S M
Hunter's Mark: divination · 1 bonus action · 90 ft · V
Hypnotic Pattern: illusion · 1 action · 120 ft · S M
Ice Storm: evocation · 1 action · 300 ft · 20 ft cylinder · V S M
Identify: divination · 1 minute · touch · V S M
Illusory Script: illusion · 1 minute · touch · S M
Imprisonment: abjuration · 1 minute · 30 ft · V S M
Incendiary Cloud: conjuration · 1 action · 150 ft · 20 ft sphere · V S
Inflict Wounds: necromancy · 1 action · touch · V S
Insect Plague: conjuration · 1 action · 300 ft · 20 ft sphere · V S M
Instant Summons: conjuration · 1 minute · touch · V S M
Invisibility: illusion · 1 action · touch · V S M
Irresistible Dance: enchantment · 1 action · 30 ft · V
Jump: transmutation · 1 action · touch · V S M
Knock: transmutation · 1 action · 60 ft · V
Legend Lore: divination · 10 minutes · self · V S M
Lesser Restoration: abjuration · 1 action · touch · V S
Levitate: transmutation · 1 action · 60 ft · V S M
Light: evocation · 1 action · touch · V M
Lightning Bolt: evocation · 1 action · self · 100 ft line · V S M
Locate Animals or Plants: divination · 1 action · self · V S M
Locate Creature: divination · 1 action · self · V S M
Locate Object: divination · 1 action · self · V S M
Longstrider: transmutation · 1 action · touch · V S M
Mage Armor: abjuration · 1 action · touch · V S M
Mage Hand: conjuration · 1 action · 30 ft · V S
Magic Circle: abjuration · 1 minute · 10 ft · 10 ft cylinder · V S M
Magic Jar: necromancy · 1 minute · self · V S M
Magic Missile: evocation · 1 action · 120 ft · V S
Magic Mouth: illusion · 1 minute · 30 ft · V S M
Magic Weapon: transmutation · 1 bonus action · touch · V S
Magnificent Mansion: conjuration · 1 minute · 300 ft · 5 ft cube · V S M
Major Image: illusion · 1 action · 120 ft · V S M
Mass Cure Wounds: conjuration · 1 action · 60 ft · 30 ft sphere · V S
Mass Heal: conjuration · 1 action · 60 ft · V S
Mass Healing Word: evocation · 1 bonus action · 60 ft · V
Mass Suggestion: enchantment · 1 action · 60 ft · V M
Maze: conjuration · 1 action · 60 ft · V S
Meld Into Stone: transmutation · 1 action · touch · V S
Mending: transmutation · 1 minute · touch · V S M
Message: transmutation · 1 action · 120 ft · V S M
Meteor Swarm: evocation · 1 action · 1 mile · 40 ft sphere · V S
Mind Blank: abjuration · 1 action · touch · V S
Minor Illusion: illusion · 1 action · 30 ft · S M
Mirage Arcane: illusion · 10 minutes · sight · 5,280 ft cube · V S
Mirror Image: illusion · 1 action · self · V S
Mislead: illusion · 1 action · self · S
Misty Step: conjuration · 1 bonus action · self · V
Modify Memory: enchantment · 1 action · 30 ft · V S
Moonbeam: evocation · 1 action · 120 ft · 5 ft cylinder · V S M
Move Earth: transmutation · 1 action · 120 ft · 40 ft cone · V S M
Nondetection: abjuration · 1 action · touch · V S M
Pass Without Trace: abjuration · 1 action · self · V S M
Passwall: transmutation · 1 action · 30 ft · V S M
Phantasmal Killer: illusion · 1 action · 120 ft · V S
Phantom Steed: illusion · 1 minute · 30 ft · V S
Planar Ally: conjuration · 10 minutes · 60 ft · V S
Planar Binding: abjuration · 1 hour · 60 ft · V S M
Plane Shift: conjuration · 1 action · touch · V S M
Plant Growth: transmutation · 1 action · 150 ft · V S
Poison Spray: conjuration · 1 action · 10 ft · V S
Polymorph: transmutation · 1 action · 60 ft · V S M
Power Word Kill: enchantment · 1 action · 60 ft · V
Power Word Stun: enchantment · 1 action · 60 ft · V
Prayer of Healing: evocation · 10 minutes · 30 ft · V
Prestidigitation: transmutation · 1 action · 10 ft · V S
Prismatic Spray: evocation · 1 action · self · 60 ft cone · V S
Prismatic Wall: abjuration · 1 action · 60 ft · 90 ft line · V S
Private Sanctum: abjuration · 10 minutes · 120 ft · 100 ft cube · V S M
Produce Flame: conjuration · 1 action · self · V S
Programmed Illusion: illusion · 1 action · 120 ft · 30 ft cube · V S M
Project Image: illusion · 1 action · 500 miles · V S M
Protection From Energy: abjuration · 1 action · touch · V S
Protection from Evil and Good: abjuration · 1 action · touch · V S M
Protection from Poison: abjuration · 1 action · touch · V S
Purify Food and Drink: transmutation · 1 action · 10 ft · V S
Raise Dead: necromancy · 1 hour · touch · V S M
Ray of Enfeeblement: necromancy · 1 action · 60 ft · V S
Ray of Frost: evocation · 1 action · 60 ft · V S
Regenerate: transmutation · 1 minute · touch · V S M
Reincarnate: transmutation · 1 hour · touch · V S M
Remove Curse: abjuration · 1 action · touch · V S
Resilient Sphere: evocation · 1 action · 30 ft · V S M
Resistance: abjuration · 1 action · touch · V S M
Resurrection: necromancy · 1 hour · touch · V S M
Reverse Gravity: transmutation · 1 action · 100 ft · 50 ft cylinder · V S M
Revivify: conjuration · 1 action · touch · V S M
Rope Trick: transmutation · 1 action · touch · V S M
Sacred Flame: evocation · 1 action · 60 ft · V S
Sanctuary: abjuration · 1 bonus action · 30 ft · V S M
Scorching Ray: evocation · 1 action · 120 ft · V S
Scrying: divination · 10 minutes · self · V S M
Secret Chest: conjuration · 1 action · touch · V S M
See Invisibility: divination · 1 action · self · V S M
Seeming: illusion · 1 action · 30 ft · V S
Sending: evocation · 1 action · unlimited · V S M
Sequester: transmutation · 1 action · touch · V S M
Shapechange: transmutation · 1 action · self · V S M
Shatter: evocation · 1 action · 60 ft · 10 ft sphere · V S M
Shield: abjuration · 1 reaction · self · V S
Shield of Faith: abjuration · 1 bonus action · 60 ft · V S M
Shillelagh: transmutation · 1 bonus action · touch · V S M
Shocking Grasp: evocation · 1 action · touch · V S
Silence: illusion · 1 action · 120 ft · 20 ft sphere · V S
Silent Image: illusion · 1 action · 60 ft · 15 ft cube · V S M
Simulacrum: illusion · 12 hours · touch · V S M
Sleep: enchantment · 1 action · 90 ft · 20 ft sphere · V S M
Sleet Storm: conjuration · 1 action · 150 ft · 40 ft cylinder · V S M
Slow: transmutation · 1 action · 120 ft · 40 ft cube · V S M
Spare the Dying: necromancy · 1 action · touch · V S
Speak with Animals: divination · 1 action · self · V S
Speak with Dead: necromancy · 1 action · 10 ft · V S M
Speak with Plants: transmutation · 1 action · self · 30 ft sphere · V S
Spider Climb: transmutation · 1 action · touch · V S M
Spike Growth: transmutation · 1 action · 150 ft · 20 ft cylinder · V S M
Spirit Guardians: conjuration · 1 action · self · V S M
Spiritual Weapon: evocation · 1 bonus action · 60 ft · V S
Stinking Cloud: conjuration · 1 action · 90 ft · 20 ft sphere · V S M
Stone Shape: transmutation · 1 action · touch · V S M
Stoneskin: abjuration · 1 action · touch · V S M
Storm of Vengeance: conjuration · 1 action · sight · 360 ft sphere · V S
Suggestion: enchantment · 1 action · 30 ft · V M
Sunbeam: evocation · 1 action · self · 60 ft line · V S M
Sunburst: evocation · 1 action · 150 ft · 60 ft cylinder · V S M
Symbol: abjuration · 1 minute · touch · 10 ft cube · V S M
Telekinesis: transmutation · 1 action · 60 ft · 30 ft sphere · V S
Telepathic Bond: divination · 1 action · 30 ft · V S M
Teleport: conjuration · 1 action · 10 ft · 10 ft cube · V
Teleportation Circle: conjuration · 1 minute · 10 ft · 10 ft sphere · V M
Thaumaturgy: transmutation · 1 action · 30 ft · V
Thunderwave: evocation · 1 action · self · 15 ft cube · V S
Time Stop: transmutation · 1 action · self · V
Tiny Hut: evocation · 1 minute · self · 10 ft sphere · V S M
Tongues: divination · 1 action · touch · V M
Transport via Plants: conjuration · 1 action · 10 ft · V S
Tree Stride: conjuration · 1 action · self · V S
True Polymorph: transmutation · 1 action · 30 ft · V S M
True Resurrection: necromancy · 1 hour · touch · V S M
True Seeing: divination · 1 action · touch · V S M
True Strike: divination · 1 action · 30 ft · S
Unseen Servant: conjuration · 1 action · 60 ft · V S M
Vampiric Touch: necromancy · 1 action · self · V S
Vicious Mockery: enchantment · 1 action · 60 ft · V
Wall of Fire: evocation · 1 action · 120 ft · 60 ft line · V S M
Wall of Force: evocation · 1 action · 120 ft · V S M
Wall of Ice: evocation · 1 action · 120 ft · 10 ft sphere · V S M
Wall of Stone: evocation · 1 action · 120 ft · V S M
Wall of Thorns: conjuration · 1 action · 120 ft · 60 ft line · V S M
Warding Bond: abjuration · 1 action · touch · V S M
Water Breathing: transmutation · 1 action · 30 ft · V S M
Water Walk: transmutation · 1 action · 30 ft · V S M
Web: conjuration · 1 action · 60 ft · 20 ft cube · V S M
Weird: illusion · 1 action · 120 ft · 30 ft sphere · V S
Wind Walk: transmutation · 1 minute · 30 ft · V S M
Wind Wall: evocation · 1 action · 120 ft · 50 ft line · V S M
Wish: conjuration · 1 action · self · V
Word of Recall: conjuration · 1 action · 5 ft · 5 ft sphere · V
Zone of Truth: enchantment · 1 action · 60 ft · 15 ft sphere · V S
