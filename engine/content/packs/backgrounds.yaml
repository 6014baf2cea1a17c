title: Backgrounds
base_items: [2d6 silver pence (0), knife, lantern and oil, rucksack (0), 6 provisions]
backgrounds:
- id: ardent-giant-of-corda
  roll: 11
  name: Ardent Giant of Corda
  story: You are very tall, very sad, and a long way from a city that may not be there.
  skills: [4 Strength, 3 Astrology, 2 Run, 2 Climb]
  choices:
  - question: Which keepsake of Corda?
    options: [{items: blue star map}, {items: pocket barometer}, {items: ruby lorgnette (+2 Second Sight)}]
- id: befouler-of-ponds
  roll: 12
  name: Befouler of Ponds
  story: Yours is a damp ministry, and no still water is safe from it.
  skills: [3 Swim, 1 Sneak, 1 Second Sight]
  spells: [3 Drown, 2 Tongue Twister, 2 Undo, 1 Web]
  items: [muddy sackcloth (0), ladle (as mace)]
  special: Stagnant water never makes you ill. Your sackcloth is +1 to Sneak in a marsh, and −1 anywhere else.
- id: burglar
  roll: 13
  name: Burglar
  story: You have been in all the best houses, though never by the front door.
  skills: [2 Sneak, 2 Locks, 1 Awareness, 1 Climb, 1 Trapping, 1 Knife Fighting, 1 Crossbow Fighting]
  items: [crossbow, 18 bolts, lock picks, grappling hook]
  special: Test your Luck to find the local underworld.
- id: cacogen
  roll: 14
  name: Cacogen
  story: You were born between the stars, and find planets rather provincial.
  skills: [2 Fusil Fighting, 2 Astrology, 2 Second Sight, 2 Golden Barge Pilot, 1 Sword Fighting]
  spells: [2 Random, 2 Random, 1 Random]
  items: [fusil, 2d6 plasmic cores, sword, velare (+4 Disguise)]
- id: chaos-champion
  roll: 15
  name: Chaos Champion
  story: Your patron wants everything upended, and has given you the afternoon off.
  skills: [6 Language – Kurgan, 3 Maul Fighting, 3 Secret Signs – Chaos Patron, 1 Second Sight]
  spells: [1 Random]
  items: [scars (0), maul, ragged armour (armour 2), dream journal]
  special: 'Once a day, roll 3d6: three 6s bring your patron''s help.'
- id: claviger
  roll: 16
  name: Claviger
  story: You jingle. Somewhere there is a door for every key, and you mean to meet them all.
  skills: [4 Locks, 3 Strength, 3 Trapping, 1 Maul Fighting]
  spells: [2 Open, 1 See Through, 1 Lock]
  items: [coat of keys (armour 2), sledgehammer (as maul), lock picks]
- id: demon-stalker
  roll: 21
  name: Demon Stalker
  story: Demons have bad dreams too, and you are in most of them.
  skills: [5 Language – Abyssal, 2 Second Sight, 2 Sword Fighting, 2 Bow Fighting, 1 Tracking, 1 Sneak]
  spells: [3 Blood Shroud]
  items: [silver sword, bow, 16 silver arrows, salt, demon blood]
- id: dwarf
  roll: 22
  name: Dwarf
  story: You were made, not born, and you have notes on the workmanship.
  skills: [3 Awareness, 2 Sculpting, 2 Painting, 2 Metalworking, 2 Construction, 2 Strength, 2 Fist Fighting, 2 Wrestling,
    1 Hammer Fighting]
  items: [mason's hammer, art supplies]
  special: You can live on gems and rare metals.
- id: epopt
  roll: 23
  name: Epopt
  story: You see what is hidden, wear yellow, and charge a reasonable fee.
  skills: [2 Awareness, 2 Evaluate, 1 Second Sight, 1 Etiquette, 1 Fist Fighting, 1 Run]
  items: [padded yellow outfit (armour 2), seeing staff (+1 Second Sight), tent]
  special: A Luck test, rolled in secret by the GM, answers an everyday yes-or-no question.
- id: exographer
  roll: 24
  name: Exographer
  story: You are here to measure the place. It is larger than you were told.
  skills: [4 Exography, 3 Golden Barge Pilot, 2 Astrology, 2 Pistolet Fighting]
  items: [sealed rubber suit (armour 3), survey box, tape measure (0), pistolet, d6 plasmic cores]
- id: fellowship-of-knidos
  roll: 25
  name: Fellowship of Knidos
  story: The universe is a sum, and you have very nearly finished checking it.
  skills: [3 Mathmology, 2 Astrology]
  spells: [2 Find]
  items: [astrolabe (as mace), abacus, scrolls and pens]
- id: fellow-of-the-peerage-of-porters-basin-fillers
  roll: 26
  name: Fellow of the Peerage of Porters & Basin Fillers
  story: If it can be lifted you have lifted it, and you have the cap to prove it.
  skills: [4 Strength, 2 Fist Fighting, 2 Run, 1 Hook Fighting, 1 Sneak, 1 Awareness]
  items: [yoke (0) (+4 slots), guild coat and cap (0), bale hook (as knife), rope]
  special: Your yoke carries 4 more slots, but your hands are not free while it does.
- id: gremlin-catcher
  roll: 31
  name: Gremlin Catcher
  story: Every wall has something in it. You are who they send for.
  skills: [4 Tunnel Fighting, 4 Trapping, 2 Sneak, 2 Awareness, 2 Club Fighting, 2 Tracking, 1 Swim]
  items: [small fierce dog (0), cap (0), club, sack, d6 empty jars (small), jarred gremlin]
- id: journeyman-of-the-guild-of-sharp-corners
  roll: 32
  name: Journeyman of the Guild of Sharp Corners
  story: You are fully qualified in sudden bereavement, and between engagements.
  skills: [1 Poison, 1 Sneak, 1 Locks, 1 Knife Fighting, 1 Climb, 1 Awareness, 1 Crossbow Fighting, 1 Swim, 1 Disguise]
  items: [black clothes (0), garrotte, curved sword, 3 vials of poison (small), crossbow, 6 bolts]
- id: lansquenet
  roll: 33
  name: Lansquenet
  story: You fight for money, and can be seen and heard doing so from a great way off.
  skills: [2 Greatsword Fighting, 2 Pistolet Fighting, 1 Run, 1 Fist Fighting, 1 Astrology]
  items: [pistolet, 18 plasmic cores, greatsword, belled finery (0) (armour 2)]
  special: You cannot sneak in your finery.
- id: lonesome-monarch
  roll: 34
  name: Lonesome Monarch
  story: You rule a splendid kingdom, of which nobody here has heard.
  skills: [3 Etiquette, 3 Ride, 1 Tracking]
  items: [crown, horse (0)]
  choices:
  - {question: 'Which weapon?', any: weapon, trains: 3}
- id: member-of-miss-kinseys-dining-club
  roll: 35
  name: Member of Miss Kinsey's Dining Club
  story: You have eaten things that other people worship, and found them underdone.
  skills: [3 Etiquette, 1 Strength, 1 Tracking, 1 Trapping, 1 Gastrology]
  items: [napkin (0)]
  special: Ordinary poison is harmless if you swallow it. Gastrology identifies whatever you chew.
  choices:
  - question: Which dentures?
    options: [{items: sharp dentures (as sword)}, {items: forked dentures (as knife)}, {items: blunt dentures (as knife)}]
- id: monkeymonger
  roll: 36
  name: Monkeymonger
  story: You keep monkeys for the table. The monkeys know this.
  skills: [4 Climb, 2 Trapping, 1 Club Fighting, 1 Knife Fighting]
  items: [monkey club, butcher's knife, d6 unruly monkeys (0) (small), treats]
- id: necromancer
  roll: 41
  name: Necromancer
  story: You get on best with people who have stopped interrupting.
  skills: [2 Healing, 2 Mortuary Science, 2 Relationship Counseling, 1 Sneak]
  spells: [1 Posthumous Vitality, 1 Skeletal Counsel, 1 Torpor]
  items: [robes (0)]
  choices:
  - question: Who keeps you company?
    options: [{items: your teacher's skull}, {items: zombie (0)}, {items: clinging ghost (0)}]
- id: parchment-witch
  roll: 42
  name: Parchment Witch
  story: You died some time ago, but with paper and paint you keep up appearances.
  skills: [2 Disguise, 2 Second Sight, 1 Healing]
  spells: [2 Protection from Rain, 2 Callous Strike, 2 Quench, 2 True Seeing, 1 Undo, 1 Random]
  items: [d6 parchment rolls (small), pigments, brushes, sword cane (as sword)]
  special: You are undead. Healing is halved, and silver does double damage. Water, flame or a grave wound calls a Luck test to keep your paper skin.
  traits: {halves_healing: true, vulnerable: [silver]}
- id: derivative-dwarf
  roll: 43
  name: Derivative Dwarf
  story: Your maker was short of ideas that week. The other dwarfs are too polite to see you.
  skills: [3 Fist Fighting, 3 Awareness, 2 Strength, 2 Wrestling, 2 Axe Fighting]
  items: [axe, empty firkin]
  special: 'You can live on gems and rare metals. Dwarfs overlook you: +4 to Sneak against them.'
- id: questing-knight
  roll: 44
  name: Questing Knight
  story: You seek a thing that cannot be found, and are making excellent time.
  skills: [3 Jousting, 2 Sword Fighting, 2 Spear Fighting, 1 Shield Fighting, 1 Awareness]
  items: [heavy armour, horse (0), lance (as spear), sword, shield, hopeless quest (0)]
- id: red-priest
  roll: 45
  name: Red Priest
  story: You bring the good news that everything is flammable.
  skills: [2 Great Axe Fighting, 1 Second Sight]
  spells: [2 Ember, 2 Fire Bolt, 2 Flash, 1 Exorcism]
  items: [red robes (0), faceless helmet (armour 2), great axe (as greatsword)]
- id: rhino-man
  roll: 46
  name: Rhino-Man
  story: You were bred to stand in doorways, and have lately wondered what is beyond them.
  skills: [3 Spear Fighting, 2 Run, 2 Strength, 1 Gambling]
  items: [small spear, tiny helmet (0), knuckle dice (0), rhino-beer x20 (provisions)]
  special: Your hide is armour 2, and your horn a Knife.
  natural: [hide (armour 2), horn (as knife)]
- id: sceptical-lamassu
  roll: 51
  name: Sceptical Lamassu
  story: You have a bull's body, an eagle's wings, and doubts.
  skills: [3 Fly, 2 Claw Fighting, 1 Hoof Fighting]
  spells: [3 Random, 3 Random, 3 Random]
  items: [10d6 pence in jewellery (0) (coins), pillbox hat (0)]
  special: Your claws are Swords and your hooves Clubs. You fly as fast as you run.
  natural: [claws (as sword), hooves (as club)]
- id: sorcerer-of-the-academy-of-doors
  roll: 52
  name: Sorcerer of the Academy of Doors
  story: There is a small door in your forehead. You prefer that people knock.
  skills: [3 Astrology, 2 Second Sight]
  spells: [2 Astral Reach, 1 Teleport, 1 Web, 1 Random, 1 Random, 1 Random]
  items: [forehead door (0), robes (0)]
- id: sorcerer-of-the-college-of-friends
  roll: 53
  name: Sorcerer of the College of Friends
  story: Your college had no buildings, no fees and no standards, but the biscuits were good.
  skills: [4 Secret Signs – Witching Words, 2 Run, 1 Climb, 1 Sleight of Hand, 1 Swim, 1 Sneak, 1 Second Sight]
  spells: [1 Jolt, 1 Amity, 1 Mirror Selves, 1 Protection from Rain, 1 Helping Hands, 1 Purple Lens, 1 Random]
  items: [pointed hat (0), 2d6 biscuits (provisions), wand]
- id: fellow-of-the-sublime-society-of-beef-steaks
  roll: 54
  name: Fellow of the Sublime Society of Beef Steaks
  story: You belong to a club for people who like beef and hitting one another.
  skills: [2 Wrestling, 2 Swim, 2 Climb, 2 Run, 2 Fist Fighting, 1 Grilling]
  items: [gridiron, fine meat, waistcoat (0), wine]
  choices:
  - {question: 'Which weapon?', any: weapon}
  - {question: 'Which fighting skill?', any: fighting, trains: 2}
- id: temple-knight-of-telak-the-swordbringer
  roll: 55
  name: Temple Knight of Telak the Swordbringer
  story: When the last battle comes, somebody will need to have brought the swords.
  skills: [3 Awareness, 2 Blacksmithing, 1 Sword Fighting, 1 Greatsword Fighting]
  items: [sword x6]
  special: While you go openly armed, your armour is half the swords that you carry, rounded down.
  natural: [Telak's favour]
  traits: {sword_armour: true}
- id: thaumaturge
  roll: 56
  name: Thaumaturge
  story: Miracles performed at short notice. No refunds.
  skills: [1 Second Sight, 1 Astrology]
  spells: [3 Undo, 2 Assume Shape, 2 Thunder, 2 Random, 1 Brittle Twigs, 1 Random]
  items: [fez (0), belled staff, curled shoes (0), robes (0)]
  special: A Luck test produces any common occult trinket. Your staff lets you reroll one Oops! die, but you cannot sneak with it.
- id: thinking-engine
  roll: 61
  name: Thinking Engine
  story: You think, therefore you tick. Your makers have been gone for some time.
  skills: [3 Golden Barge Pilot, 2 Astrology, 2 Pistolet Fighting, 2 Healing, 1 Run, 1 Strength, 1 Cooking]
  items: [soldering iron]
  special: Your armour is at least 1. Rest mends 3 Stamina an hour with your iron, and nothing without it. You may spend 1 Stamina to recharge a plasmic shot.
  natural: [casing (armour 1)]
  traits: {mends_with: soldering iron}
  choices:
  - question: Which fitting?
    options:
    - {natural: roaming hands}
    - {natural: centaur body (+4 Run)}
    - {natural: detector (+4 Second Sight)}
    - {skills: 3 Random}
- id: vengeful-child
  roll: 62
  name: Vengeful Child
  story: They burnt your village and overlooked you. You have grown a little since.
  skills: [3 Longsword Fighting, 1 Awareness, 1 Climb, 1 Bow Fighting, 1 Run, 1 Swim, 1 Vengeance]
  items: ['outsized sword (as longsword, +1 attack, +1 damage)', bow, 12 arrows]
  special: Your sword's bonuses are for you alone.
- id: venturesome-academic
  roll: 63
  name: Venturesome Academic
  story: You left the library to check a footnote, and matters have got out of hand.
  skills: [2 Evaluate, 2 Astrology, 1 Healing, 1 Sword Fighting, 1 Sleight of Hand]
  spells: [1 Random]
  items: [reading glasses (0), small sword, candles, writing kit, journal]
  special: Test your Luck to recall a scholarly fact.
- id: wizard-hunter
  roll: 64
  name: Wizard Hunter
  story: Wizards are a resource, and you are in the extractive trades.
  skills: [2 Tracking, 2 Disguise, 2 Crossbow Fighting, 1 Sword Fighting, 1 Sneak, 1 Locks, 1 Etiquette]
  items: [sack (0), witch-hair rope, crossbow, 12 bolts, sword, 'd6 pocket gods (small, +1 Luck)', ruby lorgnette (+2
      Second Sight)]
  special: Use a pocket god to regain 1 Luck.
- id: yongardy-lawyer
  roll: 65
  name: Yongardy Lawyer
  story: Where you practise, a case is argued until one counsel cannot stand.
  skills: [2 Etiquette, 1 Healing]
  items: [law book, wig (0)]
  choices:
  - question: How do you argue?
    trains: 4
    options:
    - {items: rapier (as sword)}
    - {items: sjambok (as club)}
    - {items: 'longsword, heavy armour'}
    - {items: 'hammer, shield'}
- id: zoanthrop
  roll: 66
  name: Zoanthrop
  story: You had the thinking part removed, and have never felt better.
  skills: [3 Climb, 3 Run, 2 Strength, 2 Fist Fighting, 2 Club Fighting, 2 Wrestling]
  special: Nothing can alter your mind. Advancing a spell or a learned subject needs two successes.
  bare: true
