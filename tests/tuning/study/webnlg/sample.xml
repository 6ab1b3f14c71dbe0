<?xml version="1.0" encoding="utf-8"?>
<benchmark>
  <entries>
    <entry category="River">
      <modifiedtripleset>
        <mtriple>Danube | riverMouth | Black_Sea</mtriple>
        <mtriple>Danube | sourceCountry | Germany</mtriple>
      </modifiedtripleset>
      <lex>The Danube rises in Germany and flows into the Black Sea.</lex>
      <lex>From Germany, the Danube runs to the Black Sea.</lex>
    </entry>
    <entry category="River">
      <modifiedtripleset>
        <mtriple>Rhine | riverMouth | North_Sea</mtriple>
        <mtriple>Rhine | sourceCountry | Switzerland</mtriple>
      </modifiedtripleset>
      <lex>The Rhine rises in Switzerland and flows into the North Sea.</lex>
      <lex>From Switzerland, the Rhine runs to the North Sea.</lex>
    </entry>
    <entry category="River">
      <modifiedtripleset>
        <mtriple>Loire | riverMouth | Bay_of_Biscay</mtriple>
        <mtriple>Loire | sourceCountry | France</mtriple>
      </modifiedtripleset>
      <lex>The Loire rises in France and flows into the Bay of Biscay.</lex>
      <lex>From France, the Loire runs to the Bay of Biscay.</lex>
    </entry>
    <entry category="River">
      <modifiedtripleset>
        <mtriple>Vistula | riverMouth | Baltic_Sea</mtriple>
        <mtriple>Vistula | sourceCountry | Poland</mtriple>
      </modifiedtripleset>
      <lex>The Vistula rises in Poland and flows into the Baltic Sea.</lex>
      <lex>From Poland, the Vistula runs to the Baltic Sea.</lex>
    </entry>
    <entry category="Mountain">
      <modifiedtripleset>
        <mtriple>Matterhorn | mountainRange | Alps</mtriple>
        <mtriple>Matterhorn | elevation_(in_metres) | "4478"</mtriple>
      </modifiedtripleset>
      <lex>Matterhorn, in the Alps, is 4478 metres high.</lex>
      <lex>The Alps include Matterhorn, at 4478 metres.</lex>
    </entry>
    <entry category="Mountain">
      <modifiedtripleset>
        <mtriple>Ben_Nevis | mountainRange | Grampian_Mountains</mtriple>
        <mtriple>Ben_Nevis | elevation_(in_metres) | "1345"</mtriple>
      </modifiedtripleset>
      <lex>Ben Nevis, in the Grampian Mountains, is 1345 metres high.</lex>
      <lex>The Grampian Mountains include Ben Nevis, at 1345 metres.</lex>
    </entry>
    <entry category="Mountain">
      <modifiedtripleset>
        <mtriple>Aconcagua | mountainRange | Andes</mtriple>
        <mtriple>Aconcagua | elevation_(in_metres) | "6961"</mtriple>
      </modifiedtripleset>
      <lex>Aconcagua, in the Andes, is 6961 metres high.</lex>
      <lex>The Andes include Aconcagua, at 6961 metres.</lex>
    </entry>
    <entry category="Mountain">
      <modifiedtripleset>
        <mtriple>Aneto | mountainRange | Pyrenees</mtriple>
        <mtriple>Aneto | elevation_(in_metres) | "3404"</mtriple>
      </modifiedtripleset>
      <lex>Aneto, in the Pyrenees, is 3404 metres high.</lex>
      <lex>The Pyrenees include Aneto, at 3404 metres.</lex>
    </entry>
    <entry category="Bridge">
      <modifiedtripleset>
        <mtriple>Tower_Bridge | crosses | Thames</mtriple>
        <mtriple>Tower_Bridge | openingYear | "1894"</mtriple>
      </modifiedtripleset>
      <lex>Tower Bridge has crossed the Thames since 1894.</lex>
      <lex>Opened in 1894, Tower Bridge spans the Thames.</lex>
    </entry>
    <entry category="Bridge">
      <modifiedtripleset>
        <mtriple>Brooklyn_Bridge | crosses | East_River</mtriple>
        <mtriple>Brooklyn_Bridge | openingYear | "1883"</mtriple>
      </modifiedtripleset>
      <lex>Brooklyn Bridge has crossed the East River since 1883.</lex>
      <lex>Opened in 1883, Brooklyn Bridge spans the East River.</lex>
    </entry>
    <entry category="Bridge">
      <modifiedtripleset>
        <mtriple>Forth_Bridge | crosses | Firth_of_Forth</mtriple>
        <mtriple>Forth_Bridge | openingYear | "1890"</mtriple>
      </modifiedtripleset>
      <lex>Forth Bridge has crossed the Firth of Forth since 1890.</lex>
      <lex>Opened in 1890, Forth Bridge spans the Firth of Forth.</lex>
    </entry>
    <entry category="Bridge">
      <modifiedtripleset>
        <mtriple>Rialto_Bridge | crosses | Grand_Canal</mtriple>
        <mtriple>Rialto_Bridge | openingYear | "1591"</mtriple>
      </modifiedtripleset>
      <lex>Rialto Bridge has crossed the Grand Canal since 1591.</lex>
      <lex>Opened in 1591, Rialto Bridge spans the Grand Canal.</lex>
    </entry>
    <entry category="Cheese">
      <modifiedtripleset>
        <mtriple>Gouda | country | Netherlands</mtriple>
        <mtriple>Gouda | milk | cow</mtriple>
      </modifiedtripleset>
      <lex>Gouda is a cheese from Netherlands, made of cow milk.</lex>
      <lex>In Netherlands, cow milk is turned into Gouda.</lex>
    </entry>
    <entry category="Cheese">
      <modifiedtripleset>
        <mtriple>Manchego | country | Spain</mtriple>
        <mtriple>Manchego | milk | sheep</mtriple>
      </modifiedtripleset>
      <lex>Manchego is a cheese from Spain, made of sheep milk.</lex>
      <lex>In Spain, sheep milk is turned into Manchego.</lex>
    </entry>
    <entry category="Cheese">
      <modifiedtripleset>
        <mtriple>Gruyère | country | Switzerland</mtriple>
        <mtriple>Gruyère | milk | cow</mtriple>
      </modifiedtripleset>
      <lex>Gruyère is a cheese from Switzerland, made of cow milk.</lex>
      <lex>In Switzerland, cow milk is turned into Gruyère.</lex>
    </entry>
    <entry category="Cheese">
      <modifiedtripleset>
        <mtriple>Feta | country | Greece</mtriple>
        <mtriple>Feta | milk | sheep</mtriple>
      </modifiedtripleset>
      <lex>Feta is a cheese from Greece, made of sheep milk.</lex>
      <lex>In Greece, sheep milk is turned into Feta.</lex>
    </entry>
    <entry category="Museum">
      <modifiedtripleset>
        <mtriple>Louvre | city | Paris</mtriple>
        <mtriple>Louvre | openingYear | "1793"</mtriple>
      </modifiedtripleset>
      <lex>The Louvre in Paris opened in 1793.</lex>
      <lex>Paris has had the Louvre since 1793.</lex>
    </entry>
    <entry category="Museum">
      <modifiedtripleset>
        <mtriple>Prado | city | Madrid</mtriple>
        <mtriple>Prado | openingYear | "1819"</mtriple>
      </modifiedtripleset>
      <lex>The Prado in Madrid opened in 1819.</lex>
      <lex>Madrid has had the Prado since 1819.</lex>
    </entry>
    <entry category="Museum">
      <modifiedtripleset>
        <mtriple>Rijksmuseum | city | Amsterdam</mtriple>
        <mtriple>Rijksmuseum | openingYear | "1885"</mtriple>
      </modifiedtripleset>
      <lex>The Rijksmuseum in Amsterdam opened in 1885.</lex>
      <lex>Amsterdam has had the Rijksmuseum since 1885.</lex>
    </entry>
    <entry category="Museum">
      <modifiedtripleset>
        <mtriple>British_Museum | city | London</mtriple>
        <mtriple>British_Museum | openingYear | "1759"</mtriple>
      </modifiedtripleset>
      <lex>The British Museum in London opened in 1759.</lex>
      <lex>London has had the British Museum since 1759.</lex>
    </entry>
  </entries>
</benchmark>
