title: Troika! monsters
creatures:
- id: alzabo
  name: Alzabo
  skill: 10
  stamina: 21
  initiative: 4
  armour: 1
  weapon: Large Beast
  mien: [Wheedling, Ravenous, Homesick, Mimicking, Patient, Grieving]
- id: boggart
  name: Boggart
  skill: 6
  stamina: 9
  initiative: 2
  armour: 0
  weapon: Sword
  natural: [claws (as Modest Beast)]
  mien: [Sulky, Light-fingered, Aggrieved, Chatty, Spiteful, Tipsy]
- id: bonshad
  name: Bonshad
  skill: 12
  stamina: 20
  initiative: 3
  armour: 2
  weapon: Gigantic Beast
  mien: [Brooding, Haughty, Bargaining, Seething, Amused, Coiled]
- id: cyclops
  name: Cyclops
  skill: 9
  stamina: 14
  initiative: 3
  armour: 2
  weapon: Large Beast
  mien: [Resigned, Foreknowing, Gloomy, Hospitable, Testy, Wistful]
  special: On its turn it learns the next three tokens.
- id: dolm
  name: Dolm
  skill: 7
  stamina: 21
  initiative: 2
  armour: 1
  weapon: Large Beast
  mien: [Oozing, Goggling, Sluggish, Nosy, Wedged, Famished]
  special: It squeezes through any gap that its eyes fit.
- id: donestre
  name: Donestre
  skill: 9
  stamina: 14
  initiative: 3
  armour: 0
  weapon: Modest Beast
  mien: [Effusive, Tearful, Name-dropping, Peckish, Apologetic, Cordial]
- id: drock
  name: Drock
  skill: 6
  stamina: 13
  initiative: 2
  armour: 0
  weapon: Small Beast
  mien: [Huffy, Dozing, Skittish, Stubborn, Rooting, Bristling]
- id: dragon
  name: Dragon
  skill: 16
  stamina: 32
  initiative: 8
  armour: 4
  weapon: Gigantic Beast
  mien: [Condescending, Stocktaking, Drowsy, Philosophical, Affronted, Incandescent]
  traits: {immune: [fire]}
  powers:
  - name: Dragon-Fire
    reach: many
    once_a_round: true
    softened: 1
    effects: {row: [6, 8, 12, 16, 18, 24, 36], damage_type: fire}
- id: ekodat
  name: Ekodat
  skill: 8
  stamina: 43
  initiative: 3
  armour: 2
  weapon: Spear
  natural: [spines (as Spear)]
  mien: [Humming, Inert, Glittering, Probing, Twitchy, Implacable]
  powers:
  - {name: Second attack, when: wound, attacks_again: true}
- id: feathered-folk
  name: Feathered Folk
  skill: 7
  stamina: 6
  initiative: 2
  armour: 0
  weapon: Bow
  mien: [Preening, Sanctimonious, Ruffled, Aloof, Preaching, Moulting]
- id: goblin
  name: Goblin
  skill: 5
  stamina: 6
  initiative: 1
  armour: 1
  weapon: Sword
  mien: [Officious, Digging, On strike, Furtive, Territorial, Lost]
- id: gremlin
  name: Gremlin
  skill: 3
  stamina: 4
  initiative: 3
  armour: 0
  weapon: Small Beast
  mien: [Sniggering, Pilfering, Underfoot, Cornered, Gnawing, Bold as brass]
- id: harpy
  name: Harpy
  skill: 8
  stamina: 12
  initiative: 3
  armour: 0
  weapon: Modest Beast
  mien: [Shrill, Gloating, Gossiping, Slighted, Circling, Feeding]
  special: It knows any further spells that the GM likes.
  spells: [1 Read Entrails]
- id: khaibit
  name: Khaibit
  skill: 9
  stamina: 10
  initiative: 3
  armour: 1
  weapon: Sword
  mien: [Dutiful, Envious, Watchful, Mannered, Weary, Cold]
- id: knight-of-the-road
  name: Knight of the Road
  skill: 7
  stamina: 7
  initiative: 2
  armour: 1
  weapon: Sword
  mien: [Gallant, Hard up, Swaggering, Hung over, Lying in wait, Sentimental]
- id: living-dead
  name: Living Dead
  skill: 6
  stamina: 12
  initiative: 1
  armour: 0
  weapon: Sword
  natural: [claws (as Modest Beast)]
  mien: [Shuffling, Forgetful, Clutching, Mournful, Habit-bound, Gnashing]
  traits: {vulnerable: [silver]}
- id: lizard-man
  name: Lizard-Man
  skill: 8
  stamina: 8
  initiative: 2
  armour: 2
  weapon: Sword
  natural: [claws (as Modest Beast)]
  mien: [Drilling, Basking, Humourless, Suspicious, Under orders, Hissing]
- id: loathsome-wurm-that-will-consume-the-sun
  name: Loathsome Wurm That Will Consume The Sun
  skill: 12
  stamina: 46
  initiative: 7
  armour: 3
  weapon: Gigantic Beast
  mien: [Yawning, Gorged, Writhing, Prophesying, Sun-struck, Insatiable]
  special: Its corpse is a way to the underworld.
- id: man-beast
  name: Man-Beast
  skill: 8
  stamina: 11
  initiative: 2
  armour: 1
  weapon: Fusil
  natural: [claws (as Modest Beast)]
  mien: [On guard, Baying, Obedient, Muddled, Sniffing, Mutinous]
- id: manticore
  name: Manticore
  skill: 12
  stamina: 18
  initiative: 5
  armour: 3
  weapon: Large Beast
  mien: [Bookish, Languid, Acquisitive, Sardonic, Lashing, Bored stiff]
  powers:
  - name: Paralysis
    when: second_wound
    resist: true
    lasts: 2d6 minutes
    rule: 'Cannot move: turns are lost, and there is no defence.'
    effects: {loses_turns: true, defenceless: true}
- id: notule
  name: Notule
  skill: 9
  stamina: 3
  initiative: 3
  armour: 3
  weapon: Large Beast
  mien: [Fluttering, Drifting, Heat-seeking, Folded, Darting, Clinging]
  powers:
  - name: Drowning
    when: wound
    resist: true
    lasts: until ended
    rule: Cannot breathe. At each End of Round a Swim test ends it, and failing costs d6, then more.
    effects: {hazard: drowning}
- id: ogre
  name: Ogre
  skill: 9
  stamina: 18
  initiative: 3
  armour: 1
  weapon: Sword
  natural: [claws (as Large Beast)]
  mien: [Boastful, For hire, Dining, Touchy, Jovial, Snoring]
- id: orc
  name: Orc
  skill: 7
  stamina: 8
  initiative: 2
  armour: 0
  weapon: Club
  mien: [Bewildered, Indignant, Brawling, Far from home, Glum, Spoiling for it]
- id: owl
  name: Owl
  skill: 4
  stamina: 4
  initiative: 1
  armour: 0
  weapon: Small Beast
  mien: [Staring, Disapproving, Hooting, Asleep, Swooping, Inscrutable]
- id: parchment-witch
  name: Parchment Witch
  skill: 8
  stamina: 14
  initiative: 2
  armour: 1
  weapon: Sword
  mien: [Charming, Brittle, Covetous, Vain, Damp and cross, Measuring you]
  special: It can change its looks.
  traits: {vulnerable: [silver]}
  spells: [1 Random, 1 Random, 1 Random, 1 Random, 1 Random]
- id: piscean
  name: Piscean
  skill: 3
  stamina: 6
  initiative: 2
  armour: 0
  weapon: Modest Beast
  mien: [Gaping, Scavenging, Flapping, Shoaling, Gasping, Greedy]
  special: They eat a fallen victim's provisions, one each a turn.
- id: night-pig
  name: Night Pig
  skill: 7
  stamina: 14
  initiative: 2
  armour: 0
  weapon: Modest Beast
  mien: [Snuffling, Lurking, Wallowing, Bashful, Squealing, Charging]
- id: salamander
  name: Salamander
  skill: 8
  stamina: 16
  initiative: 3
  armour: 3
  weapon: Large Beast
  mien: [Smouldering, Banked, Flaring, Restless, Affectionate, Roaring]
- id: separator
  name: Separator
  skill: 9
  stamina: 12
  initiative: 2
  armour: 0
  weapon: Modest Beast
  mien: [Demure, Sleepless, Thirsty, Neighbourly, Coming apart, Evasive]
  special: Its flying half is invisible at night, and takes d6 maximum Stamina a day from sleepers.
- id: sympathy-serpent
  name: Sympathy Serpent
  skill: 5
  stamina: 6
  initiative: 2
  armour: 0
  weapon: Small Beast
  mien: [Consoling, Tender, Sighing, Understanding, Clingy, Heartbroken]
  powers:
  - name: Paralysis
    when: unwary
    resist: true
    lasts: 2d6 minutes
    rule: 'Cannot move: turns are lost, and there is no defence.'
    effects: {loses_turns: true, defenceless: true}
- id: thinking-engine
  name: Thinking Engine
  skill: 8
  stamina: 14
  initiative: 2
  armour: 1
  weapon: Sword
  mien: [Calculating, Run down, Pedantic, Nostalgic, Stuck, Overwound]
- id: tiger
  name: Tiger
  skill: 8
  stamina: 12
  initiative: 2
  armour: 0
  weapon: Large Beast
  mien: [Stalking, Sated, Kittenish, Wounded, Regal, Pouncing]
- id: tower-wizard
  name: Tower Wizard
  skill: 10
  stamina: 12
  initiative: 3
  armour: 0
  weapon: Sword
  mien: [Distracted, Lecturing, Paranoid, Experimenting, Imperious, In slippers]
  special: It may know Ember in place of Jolt.
  spells: [1 Jolt, 1 Random, 1 Random, 1 Random, 1 Random]
- id: troll
  name: Troll
  skill: 7
  stamina: 12
  initiative: 1
  armour: 2
  weapon: Sword
  mien: [Surly, Off duty, Bribable, Jeering, Obstructive, Lunching]
  traits: {regenerates: 1, rises_unless: [fire]}
- id: ven
  name: Ven
  skill: 8
  stamina: 8
  initiative: 2
  armour: 2
  weapon: Fusil
  mien: [Remote, Foreboding, Studious, Hurried, Pitying, Ruthless]
- id: zoanthrop
  name: Zoanthrop
  skill: 7
  stamina: 12
  initiative: 2
  armour: 0
  weapon: Modest Beast
  mien: [Capering, Grooming, Howling, Shy, Foraging, Frenzied]
