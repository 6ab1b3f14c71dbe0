- schema: |
    {politicians: [string], other_people: [string], parties: [string], countries: [string], cities: [string], legislatures: [string], treaties: [string], newspapers: [string], ministries: [string]}
  records:
    - text: |
        Willy Brandt of the Social Democratic Party signed the Treaty of Warsaw with Poland, and the Bundestag ratified it in 1972.
      data: |
        {"politicians": ["Willy Brandt"], "other_people": [], "parties": ["Social Democratic Party"], "countries": ["Poland"], "cities": [], "legislatures": ["Bundestag"], "treaties": ["Treaty of Warsaw"], "newspapers": [], "ministries": []}
    - text: |
        Senator Marguerite Oyelaran told the Tidewater Courier that she had never met the property developer Glenn Vasko .
      data: |
        {"politicians": ["Marguerite Oyelaran"], "other_people": ["Glenn Vasko"], "parties": [], "countries": [], "cities": [], "legislatures": [], "treaties": [], "newspapers": ["Tidewater Courier"], "ministries": []}
    - text: |
        Farmers blocked the centre of Madrid and dumped straw outside the Ministry of Agriculture.
      data: |
        {"politicians": [], "other_people": [], "parties": [], "countries": [], "cities": ["Madrid"], "legislatures": [], "treaties": [], "newspapers": [], "ministries": ["Ministry of Agriculture"]}

- schema: |
    {candidate: [string], constituency: [string], party: [string], policy_issue: [string], pollster: [string], office: [string], voting_system: [string]}
  records:
    - text: |
        Harriet Quayle held Stourvale North for the Liberal Democrats, beating Dev Malhotra after a campaign about social care.
      data: |
        {"candidate": ["Harriet Quayle", "Dev Malhotra"], "constituency": ["Stourvale North"], "party": ["Liberal Democrats"], "policy_issue": ["social care"], "pollster": [], "office": [], "voting_system": []}
    - text: |
        Ipsos finds that housing has overtaken immigration among voters under forty .
      data: |
        {"candidate": [], "constituency": [], "party": [], "policy_issue": ["housing", "immigration"], "pollster": ["Ipsos"], "office": [], "voting_system": []}
    - text: |
        The Lord Mayor used to be chosen by first past the post, but the single transferable vote will apply from May.
      data: |
        {"candidate": [], "constituency": [], "party": [], "policy_issue": [], "pollster": [], "office": ["Lord Mayor"], "voting_system": ["first past the post", "single transferable vote"]}

- schema: |
    {international_organisations: [string], summits: [string], heads_of_state: [string], diplomats: [string], countries: [string], agreements: [string], charities: [string], regions: [string]}
  records:
    - text: |
        Ambassador Lucien Abara urged the African Union to secure routes into the Sahel, where Oxfam says stocks are nearly gone.
      data: |
        {"international_organisations": ["African Union"], "summits": [], "heads_of_state": [], "diplomats": ["Lucien Abara"], "countries": [], "agreements": [], "charities": ["Oxfam"], "regions": ["Sahel"]}
    - text: |
        At the Reykjavík Summit , Ronald Reagan cleared the way for the Intermediate-Range Nuclear Forces Treaty .
      data: |
        {"international_organisations": [], "summits": ["Reykjavík Summit"], "heads_of_state": ["Ronald Reagan"], "diplomats": [], "countries": [], "agreements": ["Intermediate-Range Nuclear Forces Treaty"], "charities": [], "regions": []}
    - text: |
        Norway and Iceland belong to NATO but not to the European Union.
      data: |
        {"international_organisations": ["NATO", "European Union"], "summits": [], "heads_of_state": [], "diplomats": [], "countries": ["Norway", "Iceland"], "agreements": [], "charities": [], "regions": []}

- schema: |
    {ideology: [string], movement: [string], activist: [string], philosopher: [string], protest: [string], pamphlet_or_book: [string], prison: [string]}
  records:
    - text: |
        Emmeline Pankhurst, a leader of the suffragette movement, was held more than once in Holloway Prison.
      data: |
        {"ideology": [], "movement": ["suffragette movement"], "activist": ["Emmeline Pankhurst"], "philosopher": [], "protest": [], "pamphlet_or_book": [], "prison": ["Holloway Prison"]}
    - text: |
        John Stuart Mill gave liberalism its classic defence in On Liberty .
      data: |
        {"ideology": ["liberalism"], "movement": [], "activist": [], "philosopher": ["John Stuart Mill"], "protest": [], "pamphlet_or_book": ["On Liberty"], "prison": []}
    - text: |
        Bayard Rustin advised on the Montgomery bus boycott and organised the March on Washington.
      data: |
        {"ideology": [], "movement": [], "activist": ["Bayard Rustin"], "philosopher": [], "protest": ["Montgomery bus boycott", "March on Washington"], "pamphlet_or_book": [], "prison": []}

- schema: |
    {councils: [string], councillors: [string], streets: [string], parks: [string], schools: [string], contractors: [string], residents_groups: [string]}
  records:
    - text: |
        Wexmoor Borough Council has hired Pell Civil Engineering Ltd to resurface Tanyard Lane and Upper Mill Road.
      data: |
        {"councils": ["Wexmoor Borough Council"], "councillors": [], "streets": ["Tanyard Lane", "Upper Mill Road"], "parks": [], "schools": [], "contractors": ["Pell Civil Engineering Ltd"], "residents_groups": []}
    - text: |
        Cllr Bea Lindqvist backed the Friends of Coldharbour Green , who want a crossing outside Ashgrove Primary School .
      data: |
        {"councils": [], "councillors": ["Bea Lindqvist"], "streets": [], "parks": [], "schools": ["Ashgrove Primary School"], "contractors": [], "residents_groups": ["Friends of Coldharbour Green"]}
    - text: |
        The minutes of the last meeting were approved without amendment.
      data: |
        {"councils": [], "councillors": [], "streets": [], "parks": [], "schools": [], "contractors": [], "residents_groups": []}
