title: Skills that the rules call for
skills:
- {id: dodge, name: Dodge}
- {id: healing, name: Healing}
- {id: shield-fighting, name: Shield Fighting}
- {id: strength, name: Strength}
- {id: swim, name: Swim}
- {id: wrestling, name: Wrestling}
