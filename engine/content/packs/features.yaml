title: 5e initiative features
features:
- {id: alert, name: Alert, holder: feat}
- {id: feral-instinct, name: Feral Instinct, holder: Barbarian 7}
- {id: remarkable-athlete, name: Remarkable Athlete, holder: Champion}
- {id: dread-ambusher, name: Dread Ambusher, holder: Gloom Stalker 3, aliases: [Dead Ambusher]}
- {id: ambush-master, name: Ambush Master, holder: Scout 13}
- {id: rakish-audacity, name: Rakish Audacity, holder: Swashbuckler 3}
- {id: tactical-wit, name: Tactical Wit, holder: War Magic 2}
- {id: thiefs-reflexes, name: Thief's Reflexes, holder: Thief 17, aliases: [Thiefs Reflexes], gives: first_round}
- {id: other, name: Other, holder: any the GM allows}
- {id: enhance-ability, name: Enhance Ability, gives: nothing}
- {id: bardic-inspiration, name: Bardic Inspiration, gives: nothing}
- {id: portent, name: Portent, gives: nothing}
