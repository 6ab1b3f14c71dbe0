- schema: |
    {video_games: [string], developers: [string], publishers: [string], consoles: [string], genres: [string], characters: [string], game_engines: [string], designers: [string]}
  records:
    - text: |
        Hollow Knight is a Metroidvania made by Team Cherry in Unity.
      data: |
        {"video_games": ["Hollow Knight"], "developers": ["Team Cherry"], "publishers": [], "consoles": [], "genres": ["Metroidvania"], "characters": [], "game_engines": ["Unity"], "designers": []}
    - text: |
        Shigeru Miyamoto let Mario loose in three dimensions with Super Mario 64 on the Nintendo 64 .
      data: |
        {"video_games": ["Super Mario 64"], "developers": [], "publishers": [], "consoles": ["Nintendo 64"], "genres": [], "characters": ["Mario"], "game_engines": [], "designers": ["Shigeru Miyamoto"]}
    - text: |
        Greyfinch Interactive will publish Ashen Tides on PlayStation 5 and Xbox Series X in March.
      data: |
        {"video_games": ["Ashen Tides"], "developers": [], "publishers": ["Greyfinch Interactive"], "consoles": ["PlayStation 5", "Xbox Series X"], "genres": [], "characters": [], "game_engines": [], "designers": []}

- schema: |
    {weapon: [string], armour: [string], spell: [string], monster: [string], character_class: [string], location: [string], quest: [string], potion: [string]}
  records:
    - text: |
        As a paladin you can melt the Bog Wraith with Radiant Smite, just bring a warhammer and skip the longbow.
      data: |
        {"weapon": ["warhammer", "longbow"], "armour": [], "spell": ["Radiant Smite"], "monster": ["Bog Wraith"], "character_class": ["paladin"], "location": [], "quest": [], "potion": []}
    - text: |
        Finish A Debt in Ashes in Karrow Hollow to get the Drakescale Cuirass .
      data: |
        {"weapon": [], "armour": ["Drakescale Cuirass"], "spell": [], "monster": [], "character_class": [], "location": ["Karrow Hollow"], "quest": ["A Debt in Ashes"], "potion": []}
    - text: |
        Fireball got nerfed again and Frost Nova wasn't touched. Unbelievable.
      data: |
        {"weapon": [], "armour": [], "spell": ["Fireball", "Frost Nova"], "monster": [], "character_class": [], "location": [], "quest": [], "potion": []}

- schema: |
    {chess_players: [string], openings: [string], tournaments: [string], pieces: [string], tactics: [string], chess_engines: [string], cities: [string]}
  records:
    - text: |
        Bobby Fischer surprised Boris Spassky with the Queen's Gambit in Reykjavík.
      data: |
        {"chess_players": ["Bobby Fischer", "Boris Spassky"], "openings": ["Queen's Gambit"], "tournaments": [], "pieces": [], "tactics": [], "chess_engines": [], "cities": ["Reykjavík"]}
    - text: |
        Stockfish says I missed a fork with my knight that wins a rook.
      data: |
        {"chess_players": [], "openings": [], "tournaments": [], "pieces": ["knight", "rook"], "tactics": ["fork"], "chess_engines": ["Stockfish"], "cities": []}
    - text: |
        The Berlin Defence and the Petrov produced most of the draws at the Candidates Tournament .
      data: |
        {"chess_players": [], "openings": ["Berlin Defence", "Petrov"], "tournaments": ["Candidates Tournament"], "pieces": [], "tactics": [], "chess_engines": [], "cities": []}

- schema: |
    {board_games: [string], card_games: [string], mechanics: [string], components: [string], designers: [string], awards: [string], publishers: [string]}
  records:
    - text: |
        Klaus Teuber won the Spiel des Jahres for Catan, published by Kosmos.
      data: |
        {"board_games": ["Catan"], "card_games": [], "mechanics": [], "components": [], "designers": ["Klaus Teuber"], "awards": ["Spiel des Jahres"], "publishers": ["Kosmos"]}
    - text: |
        It blends worker placement with set collection , and the box holds wooden meeples , dice and a sand timer .
      data: |
        {"board_games": [], "card_games": [], "mechanics": ["worker placement", "set collection"], "components": ["wooden meeples", "dice", "sand timer"], "designers": [], "awards": [], "publishers": []}
    - text: |
        Gran taught us cribbage and gin rummy, but refused ever to play Monopoly.
      data: |
        {"board_games": ["Monopoly"], "card_games": ["cribbage", "gin rummy"], "mechanics": [], "components": [], "designers": [], "awards": [], "publishers": []}

- schema: |
    {esports_teams: [string], gamers: [string], games: [string], maps: [string], events: [string], peripherals: [string], platforms: [string]}
  records:
    - text: |
        Nightjar Esports beat Team Basalt on Mirage and Inferno, with v0rtex top of the scoreboard.
      data: |
        {"esports_teams": ["Nightjar Esports", "Team Basalt"], "gamers": ["v0rtex"], "games": [], "maps": ["Mirage", "Inferno"], "events": [], "peripherals": [], "platforms": []}
    - text: |
        She streams Valorant on Twitch and uploads highlights to YouTube .
      data: |
        {"esports_teams": [], "gamers": [], "games": ["Valorant"], "maps": [], "events": [], "peripherals": [], "platforms": ["Twitch", "YouTube"]}
    - text: |
        Servers will be down for about three hours tomorrow morning. Sorry, everyone.
      data: |
        {"esports_teams": [], "gamers": [], "games": [], "maps": [], "events": [], "peripherals": [], "platforms": []}
