# Only Troupe's own pods reach the bus, and only pods of this namespace the metrics. Nodes take no
# connections. The stage is reached with `kubectl port-forward`, which no policy affects.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: troupe
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: troupe}
  policyTypes: [Ingress]
  ingress:
    - from: [{podSelector: {matchLabels: {app.kubernetes.io/name: troupe}}}]
      ports: [{port: 7460}]
    - from: [{podSelector: {}}]
      ports: [{port: 9460}]
