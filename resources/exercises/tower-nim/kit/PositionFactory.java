/** Makes the position that a game starts from. */
public interface PositionFactory<G extends CombinatorialGame> {
    G getPosition();
}
