- schema: |
    {planet: [string], moon: [string], star: [string], constellation: [string], galaxy: [string], spacecraft: [string], astronomer: [string], telescope: [string], space_agency: [string], comet: [string]}
  records:
    - text: |
        Cassini flew through the plumes of Enceladus and mapped the lakes of Titan before NASA sent it into Saturn.
      data: |
        {"planet": ["Saturn"], "moon": ["Enceladus", "Titan"], "star": [], "constellation": [], "galaxy": [], "spacecraft": ["Cassini"], "astronomer": [], "telescope": [], "space_agency": ["NASA"], "comet": []}
    - text: |
        Betelgeuse and Rigel are the brightest stars of Orion .
      data: |
        {"planet": [], "moon": [], "star": ["Betelgeuse", "Rigel"], "constellation": ["Orion"], "galaxy": [], "spacecraft": [], "astronomer": [], "telescope": [], "space_agency": [], "comet": []}
    - text: |
        With the Hooker telescope, Edwin Hubble showed that the Andromeda Galaxy lies far outside the Milky Way.
      data: |
        {"planet": [], "moon": [], "star": [], "constellation": [], "galaxy": ["Andromeda Galaxy", "Milky Way"], "spacecraft": [], "astronomer": ["Edwin Hubble"], "telescope": ["Hooker telescope"], "space_agency": [], "comet": []}

- schema: |
    {rockets: [string], launch_sites: [string], astronauts: [string], missions: [string], companies: [string], space_stations: [string], propellants: [string]}
  records:
    - text: |
        A Falcon 9 lifted off from Vandenberg Space Force Base on Tuesday, SpaceX said, after a delay in loading liquid oxygen.
      data: |
        {"rockets": ["Falcon 9"], "launch_sites": ["Vandenberg Space Force Base"], "astronauts": [], "missions": [], "companies": ["SpaceX"], "space_stations": [], "propellants": ["liquid oxygen"]}
    - text: |
        Michael Collins flew on Gemini 10 with John Young three years before Apollo 11 .
      data: |
        {"rockets": [], "launch_sites": [], "astronauts": ["Michael Collins", "John Young"], "missions": ["Gemini 10", "Apollo 11"], "companies": [], "space_stations": [], "propellants": []}
    - text: |
        Valeri Polyakov spent 437 days in a row aboard Mir.
      data: |
        {"rockets": [], "launch_sites": [], "astronauts": ["Valeri Polyakov"], "missions": [], "companies": [], "space_stations": ["Mir"], "propellants": []}

- schema: |
    {nebulae: [string], star_clusters: [string], equipment: [string], software: [string], observing_sites: [string], meteor_showers: [string], planets: [string]}
  records:
    - text: |
        First go at the Rosette Nebula with an 80mm refractor on an equatorial mount, stacked in Siril. Be gentle!
      data: |
        {"nebulae": ["Rosette Nebula"], "star_clusters": [], "equipment": ["80mm refractor", "equatorial mount"], "software": ["Siril"], "observing_sites": [], "meteor_showers": [], "planets": []}
    - text: |
        The Geminids peak on Friday , and Kielder Observatory will stay open until dawn .
      data: |
        {"nebulae": [], "star_clusters": [], "equipment": [], "software": [], "observing_sites": ["Kielder Observatory"], "meteor_showers": ["Geminids"], "planets": []}
    - text: |
        Mars passes between the Pleiades and the Hyades this month.
      data: |
        {"nebulae": [], "star_clusters": ["Pleiades", "Hyades"], "equipment": [], "software": [], "observing_sites": [], "meteor_showers": [], "planets": ["Mars"]}

- schema: |
    {asteroids: [string], dwarf_planets: [string], exoplanets: [string], observatories: [string], detection_methods: [string], discoverers: [string], molecules: [string]}
  records:
    - text: |
        Giuseppe Piazzi found Ceres from the Palermo Astronomical Observatory; Heinrich Olbers added Pallas and Vesta.
      data: |
        {"asteroids": ["Pallas", "Vesta"], "dwarf_planets": ["Ceres"], "exoplanets": [], "observatories": ["Palermo Astronomical Observatory"], "detection_methods": [], "discoverers": ["Giuseppe Piazzi", "Heinrich Olbers"], "molecules": []}
    - text: |
        We report carbon dioxide and sulfur dioxide in the atmosphere of WASP-39b , a planet first found by transit photometry .
      data: |
        {"asteroids": [], "dwarf_planets": [], "exoplanets": ["WASP-39b"], "observatories": [], "detection_methods": ["transit photometry"], "discoverers": [], "molecules": ["carbon dioxide", "sulfur dioxide"]}
    - text: |
        Eris is slightly smaller than Pluto but more massive.
      data: |
        {"asteroids": [], "dwarf_planets": ["Eris", "Pluto"], "exoplanets": [], "observatories": [], "detection_methods": [], "discoverers": [], "molecules": []}
