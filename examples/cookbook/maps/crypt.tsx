<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crypt" tilewidth="32" tileheight="32" tilecount="40" columns="8">
 <image source="crypt.png" width="256" height="160"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="low"/>
 <tile id="14" type="low"/>
 <tile id="19">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="32" height="32">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="160"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
  </animation>
 </tile>
</tileset>
