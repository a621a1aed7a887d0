<!-- Ann has abilities but no goals of her own. adviser.py gives her one, and she plans for it. -->
<scenario name="study">
  <world>
    <dimension x="12" y="3" z="12"/>
    <scene>
      <item name="lamp" class="lamp" translation="4, 0, 0">
        <semanticModel><element name="power" domain="[on, off]" initial="off"/></semanticModel>
        <accessPoint name="switch"><on>set(Self, power, on)</on></accessPoint>
      </item>
      <item name="novel" class="book" translation="-3, 0, 2" portable="true"/>
    </scene>
  </world>
  <agent name="ann">
    <Action>
      <ability name="light(Lamp)">
        <preconditions>power(Lamp, off)</preconditions>
        <effects>walk_to(Lamp), access(Lamp, switch), +power(Lamp, on)</effects>
      </ability>
      <ability name="read(Book)">
        <preconditions>class(Book, book), power(_, on)</preconditions>
        <effects>walk_to(Book), grasp(Book), animate(read, 2), +has_read(Book)</effects>
      </ability>
    </Action>
  </agent>
</scenario>
