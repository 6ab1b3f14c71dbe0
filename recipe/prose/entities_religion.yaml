- schema: |
    {religions: [string], deities: [string], sacred_texts: [string], festivals: [string], places_of_worship: [string], religious_leaders: [string], rituals: [string], cities: [string]}
  records:
    - text: |
        During Diwali, many followers of Hinduism perform puja to Lakshmi and Ganesha.
      data: |
        {"religions": ["Hinduism"], "deities": ["Lakshmi", "Ganesha"], "sacred_texts": [], "festivals": ["Diwali"], "places_of_worship": [], "religious_leaders": [], "rituals": ["puja"], "cities": []}
    - text: |
        Guru Arjan compiled the Adi Granth and installed it in the Golden Temple at Amritsar .
      data: |
        {"religions": [], "deities": [], "sacred_texts": ["Adi Granth"], "festivals": [], "places_of_worship": ["Golden Temple"], "religious_leaders": ["Guru Arjan"], "rituals": [], "cities": ["Amritsar"]}
    - text: |
        The shop closes early for Rosh Hashanah and all day on Yom Kippur.
      data: |
        {"religions": [], "deities": [], "sacred_texts": [], "festivals": ["Rosh Hashanah", "Yom Kippur"], "places_of_worship": [], "religious_leaders": [], "rituals": [], "cities": []}

- schema: |
    {saint: [string], pope: [string], religious_order: [string], monastery: [string], council: [string], doctrine: [string], denomination: [string], hymn: [string]}
  records:
    - text: |
        Bernard of Clairvaux joined the Cistercians at Cîteaux Abbey, and later counselled Eugene III.
      data: |
        {"saint": ["Bernard of Clairvaux"], "pope": ["Eugene III"], "religious_order": ["Cistercians"], "monastery": ["Cîteaux Abbey"], "council": [], "doctrine": [], "denomination": [], "hymn": []}
    - text: |
        The Council of Trent reaffirmed transubstantiation and purgatory for the Catholic Church .
      data: |
        {"saint": [], "pope": [], "religious_order": [], "monastery": [], "council": ["Council of Trent"], "doctrine": ["transubstantiation", "purgatory"], "denomination": ["Catholic Church"], "hymn": []}
    - text: |
        We'll open with "Be Thou My Vision" and close with "Abide with Me".
      data: |
        {"saint": [], "pope": [], "religious_order": [], "monastery": [], "council": [], "doctrine": [], "denomination": [], "hymn": ["Be Thou My Vision", "Abide with Me"]}

- schema: |
    {gods: [string], heroes: [string], creatures: [string], mythical_places: [string], magical_objects: [string], mythologies: [string]}
  records:
    - text: |
        Perseus slew Medusa with help from Athena and Hermes.
      data: |
        {"gods": ["Athena", "Hermes"], "heroes": ["Perseus"], "creatures": ["Medusa"], "mythical_places": [], "magical_objects": [], "mythologies": []}
    - text: |
        In Norse mythology , Thor defends Asgard with Mjölnir and dies fighting Jörmungandr .
      data: |
        {"gods": ["Thor"], "heroes": [], "creatures": ["Jörmungandr"], "mythical_places": ["Asgard"], "magical_objects": ["Mjölnir"], "mythologies": ["Norse mythology"]}
    - text: |
        Is a kelpie the same thing as a selkie, or have I mixed them up?
      data: |
        {"gods": [], "heroes": [], "creatures": ["kelpie", "selkie"], "mythical_places": [], "magical_objects": [], "mythologies": []}

- schema: |
    {pilgrimage_routes: [string], shrines: [string], garments: [string], prayers: [string], clergy_titles: [string], sects: [string]}
  records:
    - text: |
        The deacon wears a dalmatic and the priest a chasuble; both join in the Lord's Prayer.
      data: |
        {"pilgrimage_routes": [], "shrines": [], "garments": ["dalmatic", "chasuble"], "prayers": ["Lord's Prayer"], "clergy_titles": ["deacon", "priest"], "sects": []}
    - text: |
        Walkers on the Kumano Kodo make for Kumano Hongu Taisha .
      data: |
        {"pilgrimage_routes": ["Kumano Kodo"], "shrines": ["Kumano Hongu Taisha"], "garments": [], "prayers": [], "clergy_titles": [], "sects": []}
    - text: |
        Visitors are asked to keep their voices low and not to take photographs.
      data: |
        {"pilgrimage_routes": [], "shrines": [], "garments": [], "prayers": [], "clergy_titles": [], "sects": []}
