<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-pattern">
    <comment>Game of Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <icon name="life"/>
    <glob pattern="*.rle"/>
    <glob pattern="*.cells"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <glob pattern="*.mcl"/>
    <glob pattern="*.apg"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0" value="#Life 1.0"/>
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-compressed-life-pattern">
    <comment>Game of Life pattern (gzip-compressed)</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="life"/>
    <glob pattern="*.rle.gz"/>
    <glob pattern="*.mc.gz"/>
    <glob pattern="*.cells.gz"/>
    <glob pattern="*.lif.gz"/>
  </mime-type>
</mime-info>
