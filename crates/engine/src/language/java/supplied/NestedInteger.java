public class NestedInteger {
    private Integer integer;
    private List<NestedInteger> list = new ArrayList<>();
    public NestedInteger() {}
    public NestedInteger(int value) { integer = value; }
    public boolean isInteger() { return integer != null; }
    public Integer getInteger() { return integer; }
    public List<NestedInteger> getList() { return list; }
    public void setInteger(int value) { integer = value; list = new ArrayList<>(); }
    public void add(NestedInteger item) { integer = null; list.add(item); }
}
