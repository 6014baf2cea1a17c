# Each check by the ability that it uses. One with an `as` is another's name.
Strength: {ability: str}
Dexterity: {ability: dex}
Constitution: {ability: con}
Intelligence: {ability: int}
Wisdom: {ability: wis}
Charisma: {ability: cha}
Acrobatics: {ability: dex}
Animal Handling: {ability: wis}
Arcana: {ability: int}
Athletics: {ability: str}
Deception: {ability: cha}
History: {ability: int}
Insight: {ability: wis}
Intimidation: {ability: cha}
Investigation: {ability: int}
Medicine: {ability: wis}
Nature: {ability: int}
Perception: {ability: wis}
Performance: {ability: cha}
Persuasion: {ability: cha}
Religion: {ability: int}
Sleight of Hand: {ability: dex}
Stealth: {ability: dex}
Survival: {ability: wis}
Swim: {ability: str, as: Athletics}
