- schema: |
    {films: [string], directors: [string], actors: [string], characters: [string], studios: [string], festivals: [string], awards: [string], genres: [string], composers: [string], countries: [string]}
  records:
    - text: |
        Akira Kurosawa cast Toshiro Mifune as Kikuchiyo in Seven Samurai, made for Toho.
      data: |
        {"films": ["Seven Samurai"], "directors": ["Akira Kurosawa"], "actors": ["Toshiro Mifune"], "characters": ["Kikuchiyo"], "studios": ["Toho"], "festivals": [], "awards": [], "genres": [], "composers": [], "countries": []}
    - text: |
        The Salt Orchard , a psychological thriller from Romania , won the Golden Bear at the Berlin International Film Festival .
      data: |
        {"films": ["The Salt Orchard"], "directors": [], "actors": [], "characters": [], "studios": [], "festivals": ["Berlin International Film Festival"], "awards": ["Golden Bear"], "genres": ["psychological thriller"], "composers": [], "countries": ["Romania"]}
    - text: |
        Honestly Ennio Morricone does half the work in The Good, the Bad and the Ugly.
      data: |
        {"films": ["The Good, the Bad and the Ugly"], "directors": [], "actors": [], "characters": [], "studios": [], "festivals": [], "awards": [], "genres": [], "composers": ["Ennio Morricone"], "countries": []}

- schema: |
    {tv_series: [string], episode: [string], network: [string], streaming_service: [string], presenter: [string], screenwriter: [string], fictional_place: [string]}
  records:
    - text: |
        Fawlty Towers, written by John Cleese and Connie Booth, first aired on BBC Two.
      data: |
        {"tv_series": ["Fawlty Towers"], "episode": [], "network": ["BBC Two"], "streaming_service": [], "presenter": [], "screenwriter": ["John Cleese", "Connie Booth"], "fictional_place": []}
    - text: |
        Just got to "Ozymandias" in my Breaking Bad rewatch on Netflix and I need a lie down.
      data: |
        {"tv_series": ["Breaking Bad"], "episode": ["Ozymandias"], "network": [], "streaming_service": ["Netflix"], "presenter": [], "screenwriter": [], "fictional_place": []}
    - text: |
        Noor Castellan will host Britain 's Best Allotment when it moves from ITV to Channel 4 .
      data: |
        {"tv_series": ["Britain 's Best Allotment"], "episode": [], "network": ["ITV", "Channel 4"], "streaming_service": [], "presenter": ["Noor Castellan"], "screenwriter": [], "fictional_place": []}

- schema: |
    {cameras: [string], lenses: [string], film_stocks: [string], techniques: [string], cinematographers: [string], filming_locations: [string], editing_software: [string]}
  records:
    - text: |
        Cinematographer Aurelio Banks shot on Kodak Vision3 500T with an Arriflex 416, mostly in Almería.
      data: |
        {"cameras": ["Arriflex 416"], "lenses": [], "film_stocks": ["Kodak Vision3 500T"], "techniques": [], "cinematographers": ["Aurelio Banks"], "filming_locations": ["Almería"], "editing_software": []}
    - text: |
        The sequence mixes stop motion , rear projection and matte painting .
      data: |
        {"cameras": [], "lenses": [], "film_stocks": [], "techniques": ["stop motion", "rear projection", "matte painting"], "cinematographers": [], "filming_locations": [], "editing_software": []}
    - text: |
        Footage from my Sony FX3 and Sigma 24-70mm f/2.8 looks washed out in DaVinci Resolve. Any ideas?
      data: |
        {"cameras": ["Sony FX3"], "lenses": ["Sigma 24-70mm f/2.8"], "film_stocks": [], "techniques": [], "cinematographers": [], "filming_locations": [], "editing_software": ["DaVinci Resolve"]}

- schema: |
    {musicals: [string], ballets: [string], theatres: [string], choreographers: [string], performers: [string], dance_styles: [string], dance_companies: [string]}
  records:
    - text: |
        Jerome Robbins drew on mambo and jazz dance for West Side Story, which opened at the Winter Garden Theatre.
      data: |
        {"musicals": ["West Side Story"], "ballets": [], "theatres": ["Winter Garden Theatre"], "choreographers": ["Jerome Robbins"], "performers": [], "dance_styles": ["mambo", "jazz dance"], "dance_companies": []}
    - text: |
        Margot Fonteyn and Rudolf Nureyev first danced together in Giselle with the Royal Ballet .
      data: |
        {"musicals": [], "ballets": ["Giselle"], "theatres": [], "choreographers": [], "performers": ["Margot Fonteyn", "Rudolf Nureyev"], "dance_styles": [], "dance_companies": ["Royal Ballet"]}
    - text: |
        The performance lasts two hours and ten minutes, including one interval.
      data: |
        {"musicals": [], "ballets": [], "theatres": [], "choreographers": [], "performers": [], "dance_styles": [], "dance_companies": []}

- schema: |
    {superhero: [string], villain: [string], comic: [string], anime: [string], publisher: [string], artist: [string], convention: [string], animation_studio: [string]}
  records:
    - text: |
        Steve Ditko drew Spider-Man, Doctor Octopus and the Green Goblin for Marvel Comics.
      data: |
        {"superhero": ["Spider-Man"], "villain": ["Doctor Octopus", "Green Goblin"], "comic": [], "anime": [], "publisher": ["Marvel Comics"], "artist": ["Steve Ditko"], "convention": [], "animation_studio": []}
    - text: |
        If you liked the look of Violet Evergarden, try Hyouka; both are by Kyoto Animation.
      data: |
        {"superhero": [], "villain": [], "comic": [], "anime": ["Violet Evergarden", "Hyouka"], "publisher": [], "artist": [], "convention": [], "animation_studio": ["Kyoto Animation"]}
    - text: |
        Wren Takahara will sign the first issue of Moth Patrol at Thought Bubble .
      data: |
        {"superhero": [], "villain": [], "comic": ["Moth Patrol"], "anime": [], "publisher": [], "artist": ["Wren Takahara"], "convention": ["Thought Bubble"], "animation_studio": []}
